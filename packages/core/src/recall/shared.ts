import type { RecallRequest } from '../block/request.ts';
import { asShared, mergeMaterial, SEQS_A_SCOPE, sharedSeq } from '../block/shared-material.ts';
import { withRowFilter } from '../search/filter.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import type { Comparison } from './candidates/comparison.ts';
import type { Gathered } from './gather.ts';
import type { Query } from './query/query.ts';
import { rankCandidates } from './ranking/rank.ts';
import type { Ranked } from './ranking/ranked.ts';
import { questionBefore } from './whole/features.ts';

type GatherFrom = (scope: ScopeContext, request: RecallRequest) => Promise<Gathered>;

/** Before the first shared scope, so that its seqs stay as they are. */
const OWN_PLACE = -1;

/**
 * Gathers from the scope and from each that is shared with it, in a transaction each, and ranks all together. A whole
 * answer comes from one scope, the first that has one, since a total of two people's spending is nobody's.
 */
export async function gatherWithShared(
  context: ScopeContext,
  query: Query,
  request: RecallRequest,
  gatherFrom: GatherFrom,
): Promise<Gathered> {
  const gatherAs = async (scope: ScopeContext, place: number, mayBeWhole: boolean): Promise<Gathered> => {
    const shown = request.shown.filter(({ from }) => from === context.shared[place]?.label);
    const cursor = request.cursor && { ...request.cursor, seq: request.cursor.seq - sharedSeq(0, place) };
    const readsOnElsewhere = cursor !== undefined && (cursor.seq < 0 || cursor.seq >= SEQS_A_SCOPE);
    const onlyBest = request.onlyBest || !mayBeWhole || readsOnElsewhere;
    return gatherFrom(scope, await withRowFilter(scope, { ...request, shown, cursor, onlyBest }));
  };
  const own = await gatherAs(context, OWN_PLACE, true);
  const parts = [own];
  let { whole } = own;
  for (const [place, { label, context: scope }] of context.shared.entries()) {
    request.signal?.throwIfAborted();
    const part = await markShared(await gatherAs(scope, place, !whole.isSure && !query.cues.isAboutMe), label, place);
    // Other people's tastes are no ground for a recommendation.
    if (part.whole.isSure && part.whole.members.every(({ sort }) => sort !== 'tastes')) whole = part.whole;
    parts.push(part);
  }
  const found = parts.filter(
    (part) => part.ranked.length + part.due.length > 0 || (part.whole === whole && whole.members.length > 0),
  );
  return {
    ...(found.length > 1 ? merge(found) : (found[0] ?? own)),
    due: own.due,
    whole,
    secretsLeftOut: own.secretsLeftOut + (parts.slice(1).find((part) => part.whole === whole)?.secretsLeftOut ?? 0),
    droppedTerms: parts.some(({ droppedTerms }) => droppedTerms),
    unembedded: parts.reduce((sum, { unembedded }) => sum + unembedded, 0),
  };
}

async function markShared(gathered: Gathered, label: string, place: number): Promise<Gathered> {
  const pieces = gathered.whole.members.flatMap(({ candidate }) => [candidate, questionBefore(candidate) ?? candidate]);
  for (const candidate of new Set([...gathered.ranked.map(({ candidate }) => candidate), ...pieces])) {
    candidate.outline = { ...candidate.outline, seq: sharedSeq(candidate.outline.seq, place) };
  }
  const best = gathered.best === undefined ? undefined : sharedSeq(gathered.best, place);
  return { ...gathered, best, due: [], material: await asShared(gathered.material, label, place) };
}

/** The scope with the best match decides how large the block is. */
function merge(parts: readonly Gathered[]): Gathered {
  const comparisons = parts.map(({ comparison }) => comparison);
  const rescored = parts.map((part) => ({ ...part, ranked: againstAll(part, comparisons) }));
  const topScore = ({ ranked }: Gathered): number => Math.max(...ranked.map(({ score }) => score));
  const leader = rescored.reduce((best, part) => (topScore(part) > topScore(best) ? part : best));
  return {
    ...leader,
    ranked: rescored.flatMap(({ ranked }) => ranked).sort((a, b) => b.score - a.score),
    material: mergeMaterial(parts.map(({ material }) => material)),
  };
}

/**
 * Several signals measure a message against the best of its scope, so a scope with nothing to say
 * would still score highly. This measures it against the best of all the scopes instead.
 */
function againstAll({ ranked, comparison }: Gathered, all: readonly Comparison[]): Ranked[] {
  const most = (measure: (each: Comparison) => number): number => Math.max(...all.map(measure));
  const joint: Comparison = {
    ...comparison,
    best: most(({ best }) => best),
    nearest: most(({ nearest }) => nearest),
    bestByRole: {
      user: most(({ bestByRole }) => bestByRole.user),
      assistant: most(({ bestByRole }) => bestByRole.assistant),
    },
  };
  const candidates = ranked.map(({ candidate }) => candidate);
  const scoresBy = (judged: Comparison): Map<Ranked['candidate'], number> =>
    new Map(rankCandidates(candidates, judged).map(({ candidate, score }) => [candidate, score]));
  const [alone, together] = [scoresBy(comparison), scoresBy(joint)];
  return ranked.map((each) => {
    const change = (together.get(each.candidate) ?? 0) - (alone.get(each.candidate) ?? 0);
    return { ...each, score: each.score + change, comparison: joint };
  });
}
