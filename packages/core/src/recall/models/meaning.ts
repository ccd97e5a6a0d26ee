import { describeError } from '../../base/errors.ts';
import type { Warning } from '../../base/types/messages.ts';
import type { Embedder } from '../../base/types/plugins.ts';
import { embedTexts } from '../../search/embeddings/embed.ts';
import { passagesOf, queryForModel } from '../../search/embeddings/passages.ts';
import { vectorPages } from '../../search/embeddings/vector-pages.ts';
import type { ReadTransaction, ScopeContext } from '../../store/scope-context.ts';
import type { Candidate } from '../candidates/candidate.ts';
import type { Ranked } from '../ranking/ranked.ts';
import { blend } from './blend.ts';
import { Likeness } from './likeness.ts';
import { MEANING_WEIGHTS } from './weights.generated.ts';

const NEAREST_MESSAGES = 40;
/** Below this, a message is no nearer than chance brings unrelated ones in a small scope. */
const LEAST_CLOSENESS = 0.1;
/** Near enough to deserve a strict recall with no word in common. */
const STRONG_CLOSENESS = 0.3;
/** Among more messages, the nearest by chance is nearer: this much more is asked for each tenfold. */
const STRONG_CLOSENESS_PER_DECADE = 0.03;

/** The query's vector, ready to be compared with a scope's inside a transaction. */
export type Probe = (tx: ReadTransaction, scope?: ScopeContext) => Promise<Likeness>;

export async function embedQuery(
  context: ScopeContext,
  embedder: Embedder,
  query: string,
  signal: AbortSignal | undefined,
): Promise<Probe | Warning> {
  try {
    const options = { kind: 'query', timeout: context.settings.modelTimeout, signal } as const;
    const [vector] = (await embedTexts(embedder, [queryForModel(query)], options)) as [Float32Array];
    return (tx, scope = context) => Likeness.measure(vector, vectorPages(tx, scope, embedder), tx.state.lastSeq);
  } catch (error) {
    signal?.throwIfAborted();
    return {
      code: 'EMBEDDER_FAILED',
      message: `The embedder failed, so only words were matched: ${describeError(error)}`,
    };
  }
}

export function nearestMessages(likeness: Likeness, allows: ((seq: number) => boolean) | undefined): number[] {
  return likeness.nearest(NEAREST_MESSAGES, LEAST_CLOSENESS, allows ?? (() => true));
}

export function isStrongMatch(likeness: Likeness, seq: number): boolean {
  return likeness.closeness(seq) >= STRONG_CLOSENESS + STRONG_CLOSENESS_PER_DECADE * Math.log10(likeness.messages);
}

/** Its score so far; how near it is to the query; and how near the turns around it are, since answers follow questions. */
export function meaningSignals({ candidate, score }: Ranked, likeness: Likeness): number[] {
  const standing = (other: Candidate | null | undefined): number => (other ? likeness.standing(other.outline.seq) : 0);
  return [score, standing(candidate), standing(candidate.before), standing(candidate.after)];
}

export function blendMeaning(ranked: readonly Ranked[], likeness: Likeness): Ranked[] {
  for (const { candidate } of ranked) favourNearestPassage(candidate, likeness);
  return blend(ranked, (each) => meaningSignals(each, likeness), MEANING_WEIGHTS);
}

/** A long message is trimmed to its matching sentences, so its nearest passage must count as matching. */
function favourNearestPassage(candidate: Candidate, likeness: Likeness): void {
  const passages = passagesOf(candidate.analysis);
  const start = likeness.nearestPassage(candidate.outline.seq);
  const passage = passages.find(({ end }) => start !== undefined && start < end);
  if (!passage || start === undefined) return;
  // An entry that starts inside a passage is one statement.
  const nearest = start > passage.start ? { start, end: start + 1 } : passage;
  if (nearest === passage && passages.length === 1) return;
  const sentences = new Map(candidate.match.sentences);
  let best = 0;
  for (const match of sentences.values()) best = Math.max(best, match);
  for (const sentence of candidate.analysis.sentencesWithin(nearest.start, nearest.end)) {
    sentences.set(sentence, (sentences.get(sentence) ?? 0) + (best || 1) / 2);
  }
  candidate.match = { ...candidate.match, sentences: [...sentences] };
}
