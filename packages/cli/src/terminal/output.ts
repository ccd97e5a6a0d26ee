import { once } from 'node:events';
import { styleText } from 'node:util';
import type { Warning } from '@verbatim-memory/core';
import { withoutPasswords } from '@verbatim-memory/core/internal';
import { describeFileError } from '@verbatim-memory/import/internal/describe';
import { printable } from './printable.ts';
import { clearProgress } from './progress.ts';

type Style = 'bold' | 'dim' | 'red' | 'yellow' | 'green' | 'cyan';

/** Colour goes to a terminal only, and gives way to NO_COLOR. */
export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return stream.isTTY ? styleText(style, text, { stream }) : text;
}

/** `verbatim list | head` is no failure. Nothing is cut off by leaving: commands print once their writes are done. */
export function handleClosedPipes(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') printError(`Cannot write the output: ${describeFileError(error)}.`);
    process.exit();
  });
  process.stderr.on('error', () => {});
}

/** The caller has passed any stored text through `printable`. */
export async function print(text: string): Promise<void> {
  clearProgress();
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

/** JSON leaves DEL and the C1 controls bare, and a terminal obeys those too. */
export function toJson(value: unknown, indent?: number): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, undefined, indent).replace(/[\x7f-\x9f\u2028\u2029]/g, escaped);
}

/** With `--json` the result itself, and otherwise its lines for a person. */
export async function printResult(flags: { json?: boolean }, result: unknown, lines: () => string[]): Promise<void> {
  const text = flags.json ? toJson(result, 2) : lines().join('\n');
  if (text !== '') await print(text);
}

/** Remarks go to standard error, so that a pipe gets only the result. */
export function printNote(text: string): void {
  printLabelled('', text);
}

export function printWarning(text: string): void {
  // The library names its own option, which the command line sets from these variables.
  const reworded = text.replace(
    /pass (a folder that holds the model) as `model`/,
    'name $1 in VERBATIM_EMBEDDER or VERBATIM_RERANKER',
  );
  printLabelled(paint('yellow', 'warning: ', process.stderr), reworded);
}

export function printWarnings(warnings: readonly Warning[]): void {
  for (const { message } of warnings) printWarning(message);
}

/** Also makes the command end with status 1. */
export function printError(text: string): void {
  process.exitCode = 1;
  printLabelled(paint('red', 'error: ', process.stderr), withoutPasswords(text));
}

function printLabelled(label: string, text: string): void {
  clearProgress();
  process.stderr.write(`${label}${printable(text).replace(/\s*\n\s*/g, ' ')}\n`);
}
