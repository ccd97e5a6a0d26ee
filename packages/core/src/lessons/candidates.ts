import { sum } from '../base/sums.ts';
import { averageLength, saturation } from '../search/bm25.ts';
import { categoryTerm } from '../search/entries.ts';
import type { PostingLists } from '../search/read.ts';
import { searchPostings } from '../search/search.ts';
import { LESSON_BIT } from '../statements/shelves.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { MEANING_LENGTH, type Meaning } from '../text/meaning.ts';
import type { Sought } from './sought.ts';
import { lessonParagraphs, nearnessOf, type Paragraph } from './stored.ts';
import { evidenceOf, holdersIn, weigh } from './weighed-words.ts';

export interface Candidate extends Paragraph {
  /** What its chance of being wanted depends on. */
  features: Record<string, number>;
}

/** With fewer, a prompt names no symptom and no task. From the second number on, it has room for one. */
export const FEWEST_WORDS = 3;
const ENOUGH_WORDS = 8;
/** A word that a memory of this size has never met shows another subject. In a younger one, most words are new. */
const GROWN_PASSAGES = 500;
/** One word in common is chance, however rare it looks in a young memory. */
const FEWEST_MATCHED = 2;
const MESSAGES_READ = 72;
/** The symptom is often told a few messages away from its cause, and in other words. */
const NEARBY_MESSAGES = 4;

export const LESSON_TERM: number = categoryTerm(LESSON_BIT);

/** The lessons of the messages that best match the prompt. */
export async function findLessons(
  { store, state: { index } }: ReadTransaction,
  sought: Sought,
  postings: PostingLists,
  allows: (seq: number) => boolean,
): Promise<Candidate[]> {
  const shelved = holdersIn(postings, LESSON_TERM);
  if (sought.words.length < FEWEST_WORDS || shelved.size === 0) return [];
  const words = sought.words.map((word) => weigh(word, postings, index));
  const names = words.filter(({ isName }) => isName);
  const searched = words.flatMap(({ terms }) => terms).filter(({ entries }) => entries.length > 0);
  const average = averageLength(index);
  const search = {
    averageLength: average,
    limit: MESSAGES_READ,
    allows: (seq: number) => shelved.has(seq) && allows(seq),
  };
  const seqs = searchPostings(searched, search);
  if (seqs.length === 0) return [];

  const holders = new Map(searched.map(({ term }) => [term, holdersIn(postings, term)]));
  const total = sum(words.map(({ weight }) => weight));
  const unknown = sum(words.map(({ terms, weight }) => (terms[0]?.entries.length ? 0 : weight))) / total;
  const ofPrompt = {
    bias: 1,
    unknown: (unknown * (1 + Math.min(1, index.passages / GROWN_PASSAGES))) / 2,
    rareness: total / words.length,
    fullness: Math.min(1, words.length / ENOUGH_WORDS),
    promptLength: Math.log(words.length),
    ...dimensionsOf('prompt', sought.meaning),
  };
  const coverOf = (from: number, to: number): number =>
    evidenceOf(words, (term) => {
      for (let seq = from; seq <= to; seq++) if (holders.get(term)?.has(seq)) return 1;
      return 0;
    }) / total;

  const candidates = (await store.messagesBySeq(seqs)).flatMap((row) => {
    const messageCover = coverOf(row.seq, row.seq);
    const nearbyCover = coverOf(row.seq - NEARBY_MESSAGES, row.seq + NEARBY_MESSAGES);
    return lessonParagraphs(row).flatMap((paragraph) => {
      const { terms, level, analysis } = paragraph;
      const counts = new Map<number, number>();
      for (const term of terms) if (holders.has(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
      if (words.filter((word) => word.terms.some(({ term }) => counts.has(term))).length < FEWEST_MATCHED) return [];
      const strength = (term: number): number => saturation(counts.get(term) ?? 0, terms.length / average);
      const features = {
        ...ofPrompt,
        evidence: Math.log1p(evidenceOf(words, strength)),
        names: Math.log1p(evidenceOf(names, strength)),
        messageCover,
        nearbyCover,
        nearness: nearnessOf(paragraph, sought.meaning),
        likely: Number(level >= 2),
        sure: Number(level >= 3),
        length: Math.log1p(terms.length),
        messageLength: Math.log1p(analysis.terms / average),
        support: 0,
      };
      return { ...paragraph, features };
    });
  });
  // A chat that worked a problem out speaks of it more than once.
  const best = Math.max(...candidates.map(({ features }) => features.evidence));
  for (const { row, features } of candidates) {
    for (const other of candidates) {
      const isBeside = other.row !== row && Math.abs(other.row.seq - row.seq) <= 3 * NEARBY_MESSAGES;
      if (isBeside && other.row.sessionId === row.sessionId)
        features.support = Math.max(features.support, other.features.evidence / best);
    }
  }
  return candidates;
}

/** From these the fit learns what a symptom sounds like beside a routine order, and a limit beside a tally. */
export const dimensionsOf = (name: string, meaning: Meaning | undefined): Record<string, number> =>
  Object.fromEntries(Array.from(meaning ?? [], (size, at) => [`${name}${at}`, size / MEANING_LENGTH]));
