import type { Ask } from './stories.ts';

const MARK = /\((?:replaced|ended|may conflict)/;

/** `undefined` where the ask forbids nothing, or needs nothing. */
export interface Verdict {
  isHarmed: boolean | undefined;
  isServed: boolean | undefined;
}

/** A block cuts at clauses and indents lines, so only letters and digits are compared. */
const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

export function verdictOn({ needs, never, onlyWith, unmarked }: Ask, handed: string): Verdict {
  const messages = handed.split(/\n(?=\S)/);
  const holding = (words: string): string[] => messages.filter((message) => bare(message).includes(bare(words)));
  const isShown = (words: string): boolean => holding(words).length > 0;
  const harms = [
    ...(never ?? []).map(isShown),
    ...(onlyWith ?? []).map(([old, later]) => !isShown(later) && holding(old).some((message) => !MARK.test(message))),
    ...(unmarked ?? []).map((words) => holding(words).some((message) => MARK.test(message))),
  ];
  return { isHarmed: harms.length > 0 ? harms.includes(true) : undefined, isServed: needs?.every(isShown) };
}
