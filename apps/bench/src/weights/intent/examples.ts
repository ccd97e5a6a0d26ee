import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Person } from '../../datasets/chats.ts';
import type { Dataset } from '../../datasets/history.ts';
import { readSelfContainedTurns } from '../self-contained.ts';

export const FOLDS = 5;

export interface LabelledTurn {
  text: string;
  /** `none`, or what it wants memory for. */
  label: string;
  /** All of one person's turns are in one fold. */
  fold: number;
  isOurs: boolean;
}

/** Lines under headings such as `# advice`. */
function linesByLabel(file: string): [label: string, line: string][] {
  let label = '';
  return readFileSync(new URL(file, import.meta.url), 'utf8')
    .split('\n')
    .flatMap((line): [string, string][] => {
      if (line.startsWith('# ')) label = line.slice(2);
      return line === '' || line.startsWith('# ') ? [] : [[label, line]];
    });
}

const digestOf = (text: string): string =>
  hash('sha256', [...text.replace(/\s/g, '')].slice(0, 200).join('')).slice(0, 10);

/** Model-labelled turns of the public sets, known by a digest so that their text stays out of the repository. */
const LABELS = new Map(
  linesByLabel('labels.txt').flatMap(([label, line]) => line.split(' ').map((digest) => [digest, label] as const)),
);

export function labelOf(text: string): string | undefined {
  return LABELS.get(digestOf(text));
}

export function foldOf(text: string): number {
  return Number.parseInt(digestOf(text), 16) % FOLDS;
}

/** Ours are model-written. RealMem says itself which turns draw on memory, and its other later turns need none. */
export function labelledTurns(projects: Person[], coding: Person[], longMemEval: Dataset): LabelledTurn[] {
  const turns = new Map<string, LabelledTurn>();
  const add = (text: string, label: string | undefined, fold: number, isOurs = false): void => {
    if (label !== undefined && !turns.has(text)) turns.set(text, { text, label, fold, isOurs });
  };
  for (const [label, text] of linesByLabel('examples.txt')) add(text, label, foldOf(text), true);
  for (const { text, label } of readSelfContainedTurns()) add(text, label, foldOf(text), true);
  for (const people of [projects, coding]) {
    for (const [place, { chats }] of people.entries()) {
      for (const [index, { user, needs }] of chats.flatMap((chat) => [...chat.turns.entries()])) {
        const isInFlow = people === projects && index > 0;
        add(user, needs.length > 0 ? 'work' : (labelOf(user) ?? (isInFlow ? 'none' : undefined)), place % FOLDS);
      }
    }
  }
  for (const [place, { messages, questions }] of longMemEval.histories.entries()) {
    for (const { text, kind } of questions)
      add(text, kind.endsWith('preference') ? 'advice' : 'question', place % FOLDS);
    for (const { role, content } of messages) if (role === 'user') add(content, labelOf(content), foldOf(content));
  }
  return [...turns.values()];
}
