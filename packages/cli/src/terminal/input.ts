import { createInterface } from 'node:readline/promises';
import type { Readable } from 'node:stream';

/** More than any command can use, and less than a string can hold. */
const MAX_INPUT_LENGTH = 256 * 1024 * 1024;

export async function readAll(bytes: Readable): Promise<string> {
  const { decode } = await import('@verbatim-memory/import/internal/decode');
  let text = '';
  for await (const chunk of decode(bytes)) {
    text += chunk;
    if (text.length > MAX_INPUT_LENGTH) throw new Error('The input is over 256 MB. Pass a part of it.');
  }
  return text;
}

/** The arguments, or else standard input without its last line end. Nobody is left waiting at a silent terminal. */
export async function textFrom(words: readonly string[], remedy: string): Promise<string> {
  const isDash = words.length === 1 && words[0] === '-';
  if (words.length === 0 && process.stdin.isTTY) throw new Error(remedy);
  const text = words.length === 0 || isDash ? (await readAll(process.stdin)).replace(/\r?\n$/, '') : words.join(' ');
  if (text.trim() === '') throw new Error(remedy);
  return text;
}

/** Throws unless a person agrees. */
export async function confirm(action: string): Promise<void> {
  if (!process.stdin.isTTY) throw new Error(`This would ${action}. Pass --yes to confirm.`);
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await prompt.question(`This will ${action}. Go on? [y/N] `).catch(() => '');
  prompt.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new Error('Cancelled. Nothing was deleted.');
}
