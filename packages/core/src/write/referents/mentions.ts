import type { Span } from '../../base/spans.ts';
import { rarity } from '../../search/bm25.ts';
import { holdersOf } from '../../search/holders.ts';
import { readPostings } from '../../search/read.ts';
import { pullsOf } from '../../statements/classifier/built-in.ts';
import type { Likelihood } from '../../statements/classifier/outputs.ts';
import type { MessageRow } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import { isTopical } from '../../text/topical.ts';
import { UNSPACED, type Word, wordsOf } from '../../text/words.ts';
import { isEarlierOfSameSpeaker } from './turns-before.ts';

/** A word that draws the classifier this strongly to "forget" or "over" says what to do, and not to what. */
const PULL_OF_A_FRAME = 1.2;
const MOST_WORDS = 24;
/** The most messages that are read: those with the rarest words, and the newest among equals. */
const MOST_READ = 60;

/** Some words of a message that refer back to something said before. */
export interface Reference extends Span {
  row: MessageRow;
}

/** The words by which it names what it means. None if it only points, as "forget that" does. */
export function namingWords({ row, start, end }: Reference, act: Likelihood): Word[] {
  const words = wordsOf(row.content, start, end);
  const pulls = pullsOf(row.content, words, act);
  // In "tables are fine again" the thing that is allowed draws to "over" too, but far less than "again".
  const ofAFrame = Math.max(PULL_OF_A_FRAME, act === 'over' ? pulls.reduce((a, b) => Math.max(a, b), 0) / 1.5 : 0);
  // People so often ask to forget "my salary", or what they said "about divorce", that the word draws that way too.
  const isNamed = (at: number): boolean =>
    (pulls[at] as number) < ofAFrame ||
    words[at - 1]?.spelling.wordClass === 'mine' ||
    words[at - 1]?.spelling.text === 'about';
  return words.filter((word, at) => isTopical(word) && isNamed(at)).slice(0, MOST_WORDS);
}

/** In a script without spaces a pair of characters is nearer to a word than one is. */
export const termOf = ({ terms, spelling }: Word): number => terms.at(spelling === UNSPACED ? -1 : 0) as number;

export interface Mentions {
  /** The same speaker's messages that hold one of the words, up to the reference's own. */
  rows: MessageRow[];
  /** How much of the words some stretch holds, by their rarity: 1 for all of those that the speaker has ever used. */
  shareIn(row: MessageRow, span: Span): number;
  wordsIn(row: MessageRow, span: Span): Word[];
}

export async function findMentions(
  tx: ReadTransaction,
  { row: own }: Reference,
  words: readonly Word[],
): Promise<Mentions> {
  const postings = await readPostings(tx, [...new Set(words.map(termOf))]);
  const weights = new Map<number, number>();
  const scores = new Map<number, number>();
  for (const [term, entries] of postings) {
    const holders = holdersOf(entries, 'user');
    holders.delete(own.seq);
    if (holders.size > 0) weights.set(term, rarity(holders.size, tx.state.index));
    for (const seq of holders) scores.set(seq, (scores.get(seq) ?? 0) + (weights.get(term) as number));
  }
  const best = [...scores].sort(([seqA, a], [seqB, b]) => b - a || seqB - seqA).slice(0, MOST_READ);
  const rows = best.length > 0 ? await tx.store.messagesBySeq(best.map(([seq]) => seq)) : [];
  const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);

  const wordsIn = ({ content }: MessageRow, { start, end }: Span): Word[] => {
    const held = new Set(wordsOf(content, start, end).flatMap(({ terms }) => terms));
    return words.filter((word) => held.has(termOf(word)));
  };
  return {
    rows: rows.filter((row) => isEarlierOfSameSpeaker(row, own)),
    wordsIn,
    shareIn: (row, span) =>
      [...new Set(wordsIn(row, span).map(termOf))].reduce((sum, term) => sum + (weights.get(term) ?? 0), 0) /
      (total || 1),
  };
}
