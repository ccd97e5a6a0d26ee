import { type Analysis, PASSAGE_CHARACTERS } from '../../search/layout.ts';

/** Sentences of one message that are offered together, the most wanted first. */
export interface Portion {
  sentences: number[];
  /** As a share of a first look at the message, which is about one passage. */
  worth: number;
}

/** A sentence is read in the light of those beside it, and this much of their match carries over at each step. */
const CARRY = 0.35;
/** Against a match of 1: with nothing else to go by, a message says what it is about at its start. */
const OPENING_BONUS = 0.05;
/** More of a message that is already shown is worth less than the first look at it, and less again if it is off topic. */
const LATER_MATCH_WORTH = 0.12;
const LATER_REST_WORTH = 0.03;
/** A sentence that takes the first look further past its size than this is offered by itself. */
const MAX_OVERRUN = 1.15;

/**
 * Cuts a message into portions of about a passage each, best first, until they exceed `maxTokens`.
 * `matches` is how well each sentence meets the query, where it does at all.
 */
export function portionsOf(analysis: Analysis, matches: ReadonlyMap<number, number>, maxTokens: number): Portion[] {
  const relevance = spread(analysis.sentences, matches);
  // No sentence costs less than a token, and the last portion may run over by a passage.
  const order = mostRelevant(relevance, maxTokens + 2 * PASSAGE_CHARACTERS);

  const firstLook = Math.min(PASSAGE_CHARACTERS, analysis.characters);
  const best = relevance[order[0] ?? 0] as number;
  const portions: Portion[] = [];
  const counted = new Set<number>();
  for (let next = 0, shown = 0, tokens = 0; next < order.length && tokens <= maxTokens; ) {
    const match = (relevance[order[next] as number] as number) / best;
    const before = shown;
    const sentences: number[] = [];
    const goal = before < firstLook ? firstLook : before + PASSAGE_CHARACTERS;
    for (; next < order.length && shown < goal; next++) {
      const sentence = order[next] as number;
      // The block adds a sentence's lead-in by itself, and that takes up room too.
      const leadIn = analysis.leadIn(sentence);
      const isLedIn = leadIn !== undefined && !counted.has(leadIn);
      const own = counted.has(sentence) ? 0 : analysis.length(sentence) + 1;
      const after = shown + own + (isLedIn ? analysis.length(leadIn) + 1 : 0);
      if (before === 0 && shown >= goal / 2 && after > goal * MAX_OVERRUN) break;
      sentences.push(sentence);
      counted.add(sentence).add(leadIn ?? sentence);
      shown = after;
      tokens += analysis.following(sentence);
    }
    const within = (Math.min(shown, firstLook) - Math.min(before, firstLook)) / firstLook;
    const beyond = (Math.max(shown, firstLook) - Math.max(before, firstLook)) / PASSAGE_CHARACTERS;
    const later = (LATER_REST_WORTH + LATER_MATCH_WORTH * match) / Math.sqrt(Math.max(1, before / PASSAGE_CHARACTERS));
    portions.push({ sentences, worth: within + (before === 0 ? 0 : beyond * later) });
  }
  return portions;
}

/** At least `count` sentences if there are that many, best first. A huge paste is spared sorting the rest. */
function mostRelevant(relevance: readonly number[], count: number): number[] {
  const least = relevance.length > count ? (Float64Array.from(relevance).sort().at(-count) as number) : 0;
  const order: number[] = [];
  for (let sentence = 0; sentence < relevance.length; sentence++) {
    if ((relevance[sentence] as number) >= least) order.push(sentence);
  }
  return order.sort((a, b) => (relevance[b] as number) - (relevance[a] as number) || a - b);
}

function spread(sentences: number, matches: ReadonlyMap<number, number>): number[] {
  let best = Number.MIN_VALUE;
  for (const match of matches.values()) best = Math.max(best, match);
  const relevance = new Array<number>(sentences);
  for (let sentence = 0, carried = OPENING_BONUS; sentence < sentences; sentence++) {
    const own = (matches.get(sentence) ?? 0) / best;
    relevance[sentence] = own + carried;
    carried = Math.max(own, carried) * CARRY;
  }
  for (let sentence = sentences - 1, carried = 0; sentence >= 0; sentence--) {
    relevance[sentence] = (relevance[sentence] as number) + carried;
    carried = Math.max((matches.get(sentence) ?? 0) / best, carried) * CARRY;
  }
  return relevance;
}
