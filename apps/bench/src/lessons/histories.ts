import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { MessageInput } from '@verbatim-memory/core';
import { readPath } from '../../../../packages/import/src/index.ts';
import { findFiles, readJson } from '../datasets/files.ts';
import { paragraphsByKey } from './judge-model.ts';

/** A later prompt that needs a lesson. Quotes are by their letters alone. */
export interface Ask {
  kind: 'symptom' | 'task' | 'further';
  prompt: string;
  evidence: string[];
  refuted: string[];
}

export interface History {
  person: string;
  messages: MessageInput[];
  asks: Ask[];
}

type Lesson = Record<'symptom' | 'task', string> & { evidence: string[]; refuted?: string[] };

export const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

export const holdsAny = (text: string, quotes: readonly string[]): boolean =>
  quotes.some((quote) => letters(text).includes(quote));

export const repliesIn = (messages: readonly MessageInput[]): string[] =>
  messages.flatMap(({ role, content }) => (role === 'assistant' ? content : []));

/** The prompts of `prompts.txt` whose paragraphs are in this history. */
function furtherAsks(messages: readonly MessageInput[]): Ask[] {
  const byKey = paragraphsByKey(repliesIn(messages));
  const lines = readFileSync(new URL('prompts.txt', import.meta.url), 'utf8').split('\n');
  return lines.flatMap((line) => {
    const [keys = '', ...words] = line.split(' ');
    const evidence = keys.split(',').flatMap((key) => byKey.get(key)?.paragraph ?? []);
    const prompt = words.join(' ').replaceAll('\\n', '\n');
    return evidence.length > 0 ? { kind: 'further', prompt, evidence: evidence.map(letters), refuted: [] } : [];
  });
}

/** Each `NAME.zip` of transcripts that has a `NAME.lessons.json` beside it. */
export async function loadHistories(folder: string | undefined): Promise<History[]> {
  const histories: History[] = [];
  for (const file of findFiles(folder, /\.lessons\.json$/)) {
    const messages: MessageInput[] = [];
    for await (const { entries } of readPath(file.replace(/lessons\.json$/, 'zip'))) {
      for await (const entry of entries) if (entry.kind === 'message') messages.push(entry.message);
    }
    const asks = readJson<{ lessons: Lesson[] }>(file).lessons.flatMap((lesson) =>
      (['symptom', 'task'] as const).map((kind) => ({
        kind,
        prompt: lesson[kind],
        evidence: lesson.evidence.map(letters),
        refuted: (lesson.refuted ?? []).map(letters),
      })),
    );
    histories.push({ person: basename(file, '.lessons.json'), messages, asks: [...asks, ...furtherAsks(messages)] });
  }
  return histories;
}
