import { categoryBit } from '../../base/categories.ts';
import { PASSAGE_CHARACTERS } from '../../index/analysis.ts';
import { readStatements } from '../../statements/stored.ts';
import type { MessageRow } from '../../store/rows.ts';
import type { Candidate } from '../candidates/candidate.ts';
import type { Ranked } from '../ranking/ranked.ts';
import { BlockBuilder } from './block-builder.ts';
import type { Material } from './material.ts';
import { portionsOf } from './portions.ts';
import type { BlockOptions } from './present.ts';

/** What a message costs besides its words: a speaker, and its share of a date line. */
const OVERHEAD_TOKENS = 8;
/** Some of the shortlist will not fit, or will be held back for want of a successor. */
const SHORTLIST_MARGIN = 1.1;
const SHORTLIST_SPARE = 4;
/** No line is shorter. */
const MIN_LINE_TOKENS = 4;

/**
 * The messages that could be shown, and so are worth reading: the best one, then the rest by odds per token.
 * `ranked` is best first.
 */
export function shortlist(ranked: readonly Ranked[], budget: number): Ranked[] {
  const distinct = withoutRepeats(ranked);
  const byDensity = distinct
    .map((each, place) => {
      const cost = firstLookTokens(each.candidate) + OVERHEAD_TOKENS;
      return { each, cost, density: place === 0 ? Number.MAX_VALUE : each.score - Math.log(cost) };
    })
    .sort((a, b) => b.density - a.density);
  let [size, tokens] = [0, 0];
  for (const { cost } of byDensity) {
    if (tokens > budget * SHORTLIST_MARGIN) break;
    size++;
    tokens += cost;
  }
  const kept = new Set(byDensity.slice(0, size + SHORTLIST_SPARE).map(({ each }) => each));
  return distinct.filter((each) => kept.has(each));
}

interface Offer {
  seq: number;
  sentences: number[];
  density: number;
}

/** Fills a block from a shortlist, best first: its best message, then portions by odds per token. */
export function fillBlock(ranked: readonly Ranked[], material: Material, options: BlockOptions): BlockBuilder {
  const block = new BlockBuilder(material, options);
  const offers = ranked.flatMap((each) => offersOf(each, material, options.budget));
  if (offers[0]) offers[0].density = Number.MAX_VALUE;
  offers.sort((a, b) => b.density - a.density);

  for (const { seq, sentences } of offers) {
    if (block.room < MIN_LINE_TOKENS) break;
    if (block.add(seq, sentences)) continue;
    // The first sentence is the reason for the rest, which only stand in for it if it may not be shown.
    for (const [place, sentence] of sentences.entries()) {
      if (block.add(seq, [sentence])) continue;
      if (block.isReplaced(seq, sentence)) block.addCurrent(seq, [sentence]);
      else if (place === 0) break;
    }
  }
  return block;
}

function offersOf({ candidate, score }: Ranked, { rows }: Material, budget: number): Offer[] {
  const { analysis, outline } = candidate;
  let ceiling = Number.POSITIVE_INFINITY;
  return portionsOf(analysis, sentenceMatches(candidate, rows.get(outline.seq)), budget).map(({ sentences, worth }) => {
    const tokens = sentences.reduce((sum, sentence) => sum + analysis.following(sentence), OVERHEAD_TOKENS);
    // A short last portion must not come before the ones it continues.
    ceiling = Math.min(ceiling, score + Math.log(worth / tokens));
    return { seq: outline.seq, sentences, density: ceiling };
  });
}

/** A statement of a category that is asked for counts as a full match. */
function sentenceMatches(
  { analysis, match, askedCategories }: Candidate,
  row: MessageRow | undefined,
): ReadonlyMap<number, number> {
  if (!askedCategories || !row) return match.sentences;
  const matches = new Map(match.sentences);
  for (const { start, end, category } of readStatements(row).spans) {
    if (!(categoryBit(category) & askedCategories)) continue;
    for (const sentence of analysis.sentencesWithin(start, end))
      matches.set(sentence, 1 + (match.sentences.get(sentence) ?? 0));
  }
  return matches;
}

function firstLookTokens({ analysis }: Candidate): number {
  return analysis.tokens * Math.min(1, (1.15 * PASSAGE_CHARACTERS) / (analysis.characters || 1));
}

/** Keeps the best copy of each thing that a speaker said. */
function withoutRepeats(ranked: readonly Ranked[]): Ranked[] {
  const seen = new Map<number, Candidate[]>();
  return ranked.filter(({ candidate }) => {
    const copies = seen.get(candidate.analysis.fingerprint);
    if (copies?.some((other) => isRepeat(candidate, other))) return false;
    if (copies) copies.push(candidate);
    else seen.set(candidate.analysis.fingerprint, [candidate]);
    return true;
  });
}

/** A reply this short, such as "yes" or "Postgres", means something else after each question. */
const BARE_REPLY_CHARACTERS = 24;

function isRepeat(a: Candidate, b: Candidate): boolean {
  if (a.outline.role !== b.outline.role || a.outline.name !== b.outline.name) return false;
  if (a.analysis.characters > BARE_REPLY_CHARACTERS || !a.before?.match.question || !b.before?.match.question)
    return true;
  return a.before.analysis.fingerprint === b.before.analysis.fingerprint;
}
