import { PASSAGE_CHARACTERS } from '../../search/layout.ts';
import type { Candidate } from '../candidates/candidate.ts';
import type { Size } from '../need/size.ts';
import type { Ranked } from '../ranking/ranked.ts';

/** What a message costs besides its words: a speaker, and its share of a date line. */
export const OVERHEAD_TOKENS = 8;
/** Some of the shortlist will not fit, or will be held back for want of a successor. */
const SHORTLIST_MARGIN = 1.1;
const SHORTLIST_SPARE = 4;

/**
 * The messages that could be shown, and so are worth reading: the best one, then the rest by odds per token.
 * `ranked` is best first.
 */
export function shortlist(ranked: readonly Ranked[], size: Size, best: number | undefined): Ranked[] {
  const distinct = withoutRepeats(ranked);
  const byDensity = distinct
    .map((each) => {
      const cost = firstLookTokens(each.candidate, size.isTerse) + OVERHEAD_TOKENS;
      return {
        each,
        cost,
        density: each.candidate.outline.seq === best ? Number.MAX_VALUE : each.score - Math.log(cost),
      };
    })
    .filter(({ density }) => density >= size.leastDensity)
    .sort((a, b) => b.density - a.density);
  let [count, tokens] = [0, 0];
  for (const { cost } of byDensity) {
    if (tokens > size.tokens * SHORTLIST_MARGIN) break;
    count++;
    tokens += cost;
  }
  const kept = new Set(byDensity.slice(0, count + SHORTLIST_SPARE).map(({ each }) => each));
  return distinct.filter((each) => kept.has(each));
}

function firstLookTokens({ analysis }: Candidate, isTerse: boolean): number {
  if (isTerse) return analysis.tokens / (analysis.sentences || 1);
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
