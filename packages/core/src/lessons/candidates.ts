import type { Span } from '../base/spans.ts';
import { averageLength, rarity, saturation } from '../search/bm25.ts';
import { categoryTerm, countEntries } from '../search/entries.ts';
import { holdersOf } from '../search/holders.ts';
import { Analysis } from '../search/layout.ts';
import type { PostingLists } from '../search/read.ts';
import { searchPostings } from '../search/search.ts';
import { LESSON_BIT } from '../statements/shelves.ts';
import type { MessageRow } from '../store/rows.ts';
import type { IndexState, ReadTransaction } from '../store/scope-context.ts';
import type { Meaning } from '../text/meaning.ts';
import { LONGEST_FIX } from '../text/tool-fixes.ts';
import { levelIn } from './levels.ts';
import { paragraphsOf, spanOfAll } from './paragraphs.ts';

/** What a prompt is searched by. */
export interface Sought {
  /** For each of its words, the terms that stand for it, and how much of a match each is. */
  words: readonly ReadonlyMap<number, number>[];
  meaning: Meaning | undefined;
}

/** A stored paragraph that may be a lesson. */
export interface Paragraph extends Span {
  row: MessageRow;
  analysis: Analysis;
  sentences: number[];
  level: number;
  /** With repeats. */
  terms: number[];
}

export interface Candidate extends Paragraph {
  features: Record<string, number>;
}

/** With fewer, a prompt names no symptom and no task. */
const FEWEST_WORDS = 3;
/** A word that a memory of this size has never met shows another subject. In a younger one, most words are new. */
const GROWN_PASSAGES = 500;
/** One word in common is chance, however rare it looks in a young memory. */
const FEWEST_MATCHED = 2;
const MESSAGES_READ = 48;
/** The symptom is often told a few messages away from its cause, and in other words. */
const NEARBY_MESSAGES = 4;

export const termsToRead = ({ words }: Sought): number[] => [
  ...new Set([categoryTerm(LESSON_BIT), ...words.flatMap((word) => [...word.keys()])]),
];

export const holdersIn = (postings: PostingLists, term: number): Set<number> =>
  new Set(postings.get(term)?.flatMap((entries) => [...holdersOf(entries)]));

export function lessonParagraphs(row: MessageRow): Paragraph[] {
  const analysis = new Analysis(row.analysis);
  let next = 0;
  const all = Array.from({ length: analysis.sentences }, (_, at) => {
    const firstTerm = next;
    next += analysis.termCount(at);
    return { start: analysis.start(at), end: analysis.end(at), at, firstTerm, endTerm: next };
  });
  const isWhole = row.origin === 'tool' && row.content.length <= LONGEST_FIX;
  return (isWhole ? [all] : paragraphsOf(row.content, all)).flatMap((sentences) => {
    const { at = 0, firstTerm = 0 } = sentences[0] ?? {};
    const level = levelIn(analysis.traits(at));
    if (level === 0) return [];
    const terms: number[] = [];
    for (let place = firstTerm; place < (sentences.at(-1)?.endTerm ?? 0); place++) terms.push(analysis.term(place));
    return { ...spanOfAll(sentences), row, analysis, sentences: sentences.map((each) => each.at), level, terms };
  });
}

/** The lessons of the messages that best match the prompt, each with what its chance of being wanted depends on. */
export async function findCandidates(
  { store, state: { index } }: ReadTransaction,
  sought: Sought,
  postings: PostingLists,
  allows: (seq: number) => boolean,
): Promise<Candidate[]> {
  if (sought.words.length < FEWEST_WORDS) return [];
  const words = sought.words.map((terms) => weighed(terms, postings, index));
  const searched = words.flatMap(({ terms }) => terms).filter(({ entries }) => entries.length > 0);
  const seqs = searchPostings(searched, { averageLength: averageLength(index), limit: MESSAGES_READ, allows });
  if (seqs.length === 0) return [];

  const total = sum(words.map(({ weight }) => weight));
  const unknown = sum(words.map(({ terms, weight }) => (terms[0]?.entries.length ? 0 : weight))) / total;
  /** In words that were said just once, so that it means the same in a memory of any size. */
  const evidence = (strength: (term: WeighedTerm) => number): number =>
    sum(words.map(({ terms }) => Math.max(...terms.map((term) => term.weight * strength(term)))));

  const candidates = (await store.messagesBySeq(seqs)).flatMap((row) => {
    const around = Array.from({ length: 2 * NEARBY_MESSAGES + 1 }, (_, at) => row.seq - NEARBY_MESSAGES + at);
    const inMessage = evidence(({ holders }) => Number(holders.has(row.seq)));
    const nearby = evidence(({ holders }) => Number(around.some((seq) => holders.has(seq))));
    return lessonParagraphs(row).flatMap((paragraph) => {
      const { terms, level, analysis } = paragraph;
      const counts = new Map<number, number>();
      for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
      const own = evidence(({ term }) => saturation(counts.get(term) ?? 0, terms.length / averageLength(index)));
      const matched = words.filter((word) => word.terms.some(({ term }) => counts.has(term))).length;
      if (matched < FEWEST_MATCHED) return [];
      const features = {
        bias: 1,
        evidence: Math.log1p(own),
        cover: own / total,
        messageCover: inMessage / total,
        nearbyCover: nearby / total,
        nearness: sought.meaning ? nearnessOf(paragraph, sought.meaning) : 0,
        likely: Number(level >= 2),
        sure: Number(level >= 3),
        messageLength: Math.log1p(analysis.terms / averageLength(index)),
        unknown: (unknown * (1 + Math.min(1, index.passages / GROWN_PASSAGES))) / 2,
        matched: Math.log1p(matched),
        isTool: Number(row.origin === 'tool'),
        length: Math.log1p(terms.length),
        rareness: total / words.length,
        shortPrompt: 1 / words.length,
        promptLength: Math.log(words.length),
        ofBest: own,
      };
      return { ...paragraph, features };
    });
  });
  const best = Math.max(...candidates.map(({ features }) => features.ofBest));
  for (const { features } of candidates) features.ofBest /= best;
  return candidates;
}

interface WeighedTerm {
  term: number;
  weight: number;
  entries: Uint8Array[];
  holders: Set<number>;
}

function weighed(
  shares: ReadonlyMap<number, number>,
  postings: PostingLists,
  index: IndexState,
): { weight: number; terms: WeighedTerm[] } {
  const rarityOf = (term: number): number =>
    rarity(Math.max(1, countEntries(postings.get(term))), index) / rarity(1, index);
  const [stem = 0] = shares.keys();
  const weight = rarityOf(stem);
  const terms = [...shares].map(([term, share]) => ({
    term,
    weight: share * Math.min(weight, rarityOf(term)),
    entries: postings.get(term) ?? [],
    holders: holdersIn(postings, term),
  }));
  return { weight, terms };
}

/** The cosine of the nearest passage that holds some of the paragraph. Only a message of one passage goes by its whole. */
function nearnessOf({ analysis, sentences }: Paragraph, meaning: Meaning): number {
  let nearest = 0;
  for (let part = Number(analysis.parts > 1); part < analysis.parts; part++) {
    const [first, after] = analysis.sentencesOfPart(part);
    if (sentences.some((at) => first <= at && at < after)) nearest = Math.max(nearest, analysis.cosine(part, meaning));
  }
  return nearest;
}

const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);
