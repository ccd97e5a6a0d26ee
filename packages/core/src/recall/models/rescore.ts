import type { Warning } from '../../base/types/messages.ts';
import type { Scorer } from '../../base/types/plugins.ts';
import type { Material } from '../../block/door.ts';
import { Excerpt } from '../../block/excerpt.ts';
import { queryForModel, withSpeaker } from '../../search/embeddings/passages.ts';
import { portionsOf } from '../packing/portions.ts';
import type { Ranked } from '../ranking/ranked.ts';
import { blend } from './blend.ts';
import { scoreTexts } from './score.ts';
import { SCORER_WEIGHTS } from './weights.generated.ts';

/** A scorer can only help if it is offered more than would be shown anyway. */
export const poolBudget = (budget: number): number => Math.max(1500, 1.75 * budget);
/** What a small cross-encoder reads in about a third of a second on two slow cores. */
const MOST_CHARACTERS = 2800;
const MOST_TEXTS = 16;
/** What was not scored ranked lower to begin with, so it is taken to be somewhat below the average. */
const UNSCORED_STANDING = -0.5;

export interface RescoreOptions {
  scorer: Scorer;
  query: string;
  timeout: number;
  signal: AbortSignal | undefined;
}

export async function rescore(
  ranked: readonly Ranked[],
  material: Material,
  options: RescoreOptions,
): Promise<Ranked[] | Warning> {
  const signalsOf = await scorerSignals(ranked, material, options);
  return typeof signalsOf === 'function' ? blend(ranked, signalsOf, SCORER_WEIGHTS) : signalsOf;
}

/** For each candidate, its score so far and the scorer's opinion, in standard deviations so that any scale will do. */
export async function scorerSignals(
  ranked: readonly Ranked[],
  material: Material,
  { scorer, query, timeout, signal }: RescoreOptions,
): Promise<((each: Ranked) => number[]) | Warning> {
  const question = queryForModel(query);
  const texts: string[] = [];
  let characters = 0;
  for (const each of ranked.slice(0, MOST_TEXTS)) {
    if (characters >= MOST_CHARACTERS) break;
    const text = firstPortion(each, material);
    texts.push(text);
    // The model reads the question again with each text.
    characters += text.length + question.length;
  }
  const answer = await scoreTexts(scorer, question, texts, { timeout, signal });
  if ('warning' in answer) return answer.warning;
  const standings = new Map(standardise(answer.scores).map((standing, place) => [ranked[place], standing]));
  return (each) => [each.score, standings.get(each) ?? UNSCORED_STANDING];
}

/** The sentences of it that would be shown first. */
function firstPortion({ candidate: { outline, analysis, match } }: Ranked, { messages }: Material): string {
  const message = messages.get(outline.seq);
  if (!message) return '';
  const excerpt = new Excerpt(message);
  excerpt.add(portionsOf(analysis, new Map(match.sentences), 0)[0]?.sentences ?? []);
  return withSpeaker(
    outline.name,
    excerpt
      .spans()
      .map(({ start, end }) => message.row.content.slice(start, end))
      .join(' '),
  );
}

function standardise(scores: readonly number[]): number[] {
  // Scaled first, so that no square overflows.
  const largest = Math.max(...scores.map(Math.abs)) || 1;
  const scaled = scores.map((score) => score / largest);
  const mean = scaled.reduce((sum, score) => sum + score, 0) / scaled.length;
  const spread = Math.sqrt(scaled.reduce((sum, score) => sum + (score - mean) ** 2, 0) / scaled.length);
  return scaled.map((score) => (spread < 1e-12 ? 0 : (score - mean) / spread));
}
