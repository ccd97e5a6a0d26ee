import type { ClaimClause } from './clauses.ts';
import type { Token } from './tokens.ts';

/** One token among its neighbours. */
export interface Spot {
  token: Token;
  /** Within the clause. */
  index: number;
  clause: ClaimClause;
  sentence: readonly Token[];
}

/** As much as any frame looks at. */
const REACH = 6;

const spell = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join(' ');

/** Within the clause. */
export function wordsBefore({ clause, index }: Spot): string {
  return spell(clause.tokens.slice(Math.max(0, index - REACH), index));
}

/** Within the sentence. */
export function wordsAfter({ sentence, token }: Spot): string {
  const next = sentence.indexOf(token) + 1;
  return spell(sentence.slice(next, next + REACH));
}

export function isBesideAny({ sentence, token }: Spot, stems: ReadonlySet<string>): boolean {
  return sentence.some((other) => other !== token && stems.has(other.entry.stem));
}
