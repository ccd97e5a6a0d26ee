import { fold, isAscii } from '../text/characters/fold.ts';
import { stemEnglish } from '../text/english/stems.ts';
import { termsOf, wordsOf } from '../text/words.ts';
import type { RatedLine } from './candidates.ts';
import type { LineGroups } from './line-groups.ts';
import type { Units } from './units.ts';

export interface FitQuery {
  text: string;
  /** Each different word, with its terms. */
  words: { typed: string; terms: number[] }[];
  /** Ids, numbers and times, to be found exactly as typed. */
  literals: RegExp[];
}

const MAX_WORDS = 256;
const MAX_LITERALS = 16;
/** Past this many characters of different lines, those with no trace of a query word are not analysed. */
const MAX_ANALYSED = 2_000_000;
const ASKS_ABOUT_FAILURE = /\b(?:wrong|fail|error|crash|broke|break|problem|issue|bug|cause|die[ds]?\b)/i;
/** What an error is worth to "why did it fail?", though it shares no word with the question. */
const FAILURE_RELEVANCE = 0.9;

export function readQuery(text: string): FitQuery {
  const words = new Map<number | undefined, FitQuery['words'][number]>();
  for (const { start, end, terms } of wordsOf(text)) {
    if (terms.length > 0 && words.size < MAX_WORDS) words.set(terms[0], { typed: text.slice(start, end), terms });
  }
  const literals = [...new Set(text.match(/\w(?:[\w.:-]{0,80}\w)?/g))]
    .filter((word) => /\d/.test(word))
    .slice(0, MAX_LITERALS)
    .map((word) => new RegExp(String.raw`(?<!\d)${word.replaceAll('.', '\\.')}(?!\d)`, 'i'));
  return { text, words: [...words.values()], literals };
}

/** Sets each candidate's relevance: the rarity of the query's words that it holds, relative to the best. */
export function rateByWords(query: FitQuery, candidates: RatedLine[], units: Units, groups: LineGroups): void {
  const mayMatch = cheapFilter(query, candidates, units);
  const termWeights = new Map<number, number>();
  for (const { terms } of query.words) {
    for (const [at, term] of terms.entries()) {
      termWeights.set(term, Math.max(termWeights.get(term) ?? 0, at === 0 ? 1 : 1 / terms.length));
    }
  }
  // Literals are counted beside the terms, under keys that no hash can take.
  const literalKeys = query.literals.map((_, bit) => bit + 0.5);

  const matches: { candidate: RatedLine; held: number[] }[] = [];
  const frequencies = new Map<number, number>();
  for (const candidate of candidates) {
    const line = units.textOf(candidate.unit);
    const { literals } = groups.of(candidate.unit);
    if (literals === 0 && !mayMatch(line)) continue;
    const held = [...new Set(termsOf(line).filter((term) => termWeights.has(term)))];
    held.push(...literalKeys.filter((_, bit) => literals & (1 << bit)));
    for (const key of held) frequencies.set(key, (frequencies.get(key) ?? 0) + 1);
    if (held.length > 0) matches.push({ candidate, held });
  }

  // Where even the best match is on a word that most lines hold, nothing is very relevant.
  let best = Math.log(1 + candidates.length) / 2;
  for (const { candidate, held } of matches) {
    for (const key of held) {
      const rarity = Math.log(1 + candidates.length / (frequencies.get(key) ?? 1));
      candidate.relevance += (termWeights.get(key) ?? 1) * rarity;
    }
    best = Math.max(best, candidate.relevance);
  }
  for (const { candidate } of matches) candidate.relevance /= best;
  if (!ASKS_ABOUT_FAILURE.test(query.text)) return;
  for (const candidate of candidates) {
    candidate.relevance = Math.max(candidate.relevance, FAILURE_RELEVANCE * candidate.severity);
  }
}

function cheapFilter(query: FitQuery, candidates: readonly RatedLine[], units: Units): (line: string) => boolean {
  const size = candidates.reduce((sum, { unit }) => sum + units.end(unit) - units.start(unit), 0);
  if (size <= MAX_ANALYSED) return () => true;
  const parts = query.words.flatMap(
    ({ typed }) => fold(typed.replace(/\B(?=[A-Z][a-z])/g, ' ')).match(/[a-z]+|\d+/g) ?? [],
  );
  const starts = parts.map((part) =>
    stemEnglish(part)
      .replace(/(?<=..)[ie]$/, '')
      .slice(0, 5),
  );
  const trace = new RegExp([...starts, ...parts].join('|') || '$^', 'i');
  return (line) => trace.test(line) || !isAscii(line);
}
