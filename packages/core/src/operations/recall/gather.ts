import { type Comparison, compareCandidates } from '../../retrieval/candidates/comparison.ts';
import { findCandidates } from '../../retrieval/candidates/find.ts';
import { blendMeaning, isStrongMatch, nearestMessages, type Probe } from '../../retrieval/models/meaning.ts';
import { poolBudget } from '../../retrieval/models/rescore.ts';
import { shortlist } from '../../retrieval/packing/choose.ts';
import { type Material, readMaterial } from '../../retrieval/packing/material.ts';
import type { Query } from '../../retrieval/query/query.ts';
import { rankCandidates } from '../../retrieval/ranking/rank.ts';
import type { Ranked } from '../../retrieval/ranking/ranked.ts';
import { deservesRecall, thinned } from '../../retrieval/ranking/strict.ts';
import type { RecallRequest } from '../../retrieval/request.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';

interface Models {
  probe: Probe | undefined;
  willRescore: boolean;
}

/** All that packing needs, so that nothing after this touches the store. */
export interface Gathered {
  /** The messages that could be shown, best first. */
  ranked: Ranked[];
  material: Material;
  comparison: Comparison;
  droppedTerms: boolean;
  /** How many messages the embedder has yet to see. */
  unembedded: number;
}

export async function gather(
  tx: ReadTransaction,
  query: Query,
  request: RecallRequest,
  models: Models,
): Promise<Gathered> {
  const { budget, filter, project, strict } = request;
  const { index, messages } = tx.state;
  const allows = await restriction(tx, request);
  const likeness = await models.probe?.(tx);
  const extra = likeness ? nearestMessages(likeness, allows) : [];
  const found = await findCandidates(tx, query, { budget, filter, allows, extra });
  const comparison = compareCandidates(query, found, index, project);

  const isNear = likeness && extra[0] !== undefined && isStrongMatch(likeness, extra[0]);
  const byWords =
    !strict || isNear || deservesRecall(found, comparison, index) ? rankCandidates(found.candidates, comparison) : [];
  const all = likeness && !found.isPeriodOnly ? blendMeaning(byWords, likeness) : byWords;

  const ranked = shortlist(strict ? thinned(all) : all, models.willRescore ? poolBudget(budget) : budget);
  const seqs = ranked.map(({ candidate }) => candidate.outline.seq);
  const material = await readMaterial(tx, seqs, allows);
  const unembedded = likeness ? messages - likeness.messages : 0;
  return { ranked, material, comparison, droppedTerms: found.droppedTerms, unembedded };
}

/** What `where` and `exclude` leave, or `undefined` for everything. */
async function restriction(
  { store }: ReadTransaction,
  { filter, exclude }: RecallRequest,
): Promise<((seq: number) => boolean) | undefined> {
  if (!filter && exclude.length === 0) return undefined;
  const within = filter && new Set(await store.seqsWhere(filter));
  const excluded = new Set(exclude.length > 0 ? await store.seqsById(exclude) : []);
  return (seq) => !excluded.has(seq) && (within?.has(seq) ?? true);
}
