import { DEFAULT_MODEL_TIMEOUT_MS } from '../base/limits.ts';
import type { Warning } from '../base/types/messages.ts';
import type { Scorer } from '../base/types/plugins.ts';
import { scoreTexts } from '../recall/models/score.ts';
import type { RatedLine } from './candidates.ts';
import type { Units } from './units.ts';

/** Bounds the cost of a model, whatever the size of the text. */
const MAX_SCORED = 256;
/** Over half, so that the scorer's best paraphrase outranks a line that only shares words. */
const SCORER_SHARE = 0.65;

/** Blends a scorer's view of the best word matches, and then of the most notable other lines, into their relevance. */
export async function rescore(
  candidates: readonly RatedLine[],
  units: Units,
  { query, scorer, signal }: { query: string; scorer: Scorer; signal: AbortSignal | undefined },
): Promise<Warning[]> {
  const best = candidates.toSorted((a, b) => b.relevance - a.relevance || b.interest - a.interest).slice(0, MAX_SCORED);
  const texts = best.map(({ unit }) => units.textOf(unit).trimStart());
  const outcome = await scoreTexts(scorer, query, texts, { timeout: DEFAULT_MODEL_TIMEOUT_MS, signal });
  if ('warning' in outcome) return [outcome.warning];

  const { scores } = outcome;
  const [lowest, highest] = [Math.min(...scores), Math.max(...scores)];
  if (lowest === highest) return [];
  for (const candidate of candidates) candidate.relevance *= 1 - SCORER_SHARE;
  for (const [at, candidate] of best.entries()) {
    candidate.relevance += SCORER_SHARE * (((scores[at] ?? lowest) - lowest) / (highest - lowest)) ** 2;
  }
  return [];
}
