import { pauseIfDue } from '../base/pacer.ts';
import type { Span } from '../base/spans.ts';
import { type Material, readMaterial } from '../block/door.ts';
import type { RecallRequest, ShownMessage } from '../block/request.ts';
import { partsShown } from '../block/shown.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { type Comparison, compareCandidates } from './candidates/comparison.ts';
import { findCandidates } from './candidates/find.ts';
import { supported } from './candidates/supported.ts';
import { blendMeaning, isStrongMatch, nearestMessages, type Probe } from './models/meaning.ts';
import { poolBudget } from './models/rescore.ts';
import { type Need, needOf } from './need/need.ts';
import { repeatsRequest } from './need/repeats.ts';
import { fullSize, type Size, sizeFor } from './need/size.ts';
import { shortlist } from './packing/shortlist.ts';
import type { Query } from './query/query.ts';
import { rankCandidates } from './ranking/rank.ts';
import type { Ranked } from './ranking/ranked.ts';
import { onlyRelevant } from './ranking/relevant.ts';
import { secretsFor, spansCalledFor } from './secrets.ts';
import { turnAudience } from './subject.ts';
import { findWhole, isUsersAlone, piecesIn, seqsOf, type Whole, wholeWanted } from './whole/members.ts';
import { secretsAmong } from './whole/pack.ts';

interface Models {
  probe: Probe | undefined;
  willRescore: boolean;
}

/** All that packing needs, so that nothing after this touches the store. */
export interface Gathered {
  /** The messages that could be shown, best first. */
  ranked: Ranked[];
  /** The seq of the best of all candidates, even if the prompt shows it already. */
  best: number | undefined;
  need: Need;
  size: Size;
  /** What goes in before them, where the turn wants all of a sort. */
  whole: Whole;
  material: Material;
  /** The private statements that the turn's subject calls for, which go in first. */
  due: (Span & { seq: number })[];
  /** How many private statements the block should say that it leaves out. */
  secretsLeftOut: number;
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
  const { budget, filter, project, strict, isHurried = false } = request;
  const { index, messages } = tx.state;
  const allows = await restriction(tx, request);
  const likeness = await models.probe?.(tx);
  const extra = likeness ? nearestMessages(likeness, allows) : undefined;
  const found = await findCandidates(tx, query, { budget, filter, allows, extra, isUnasked: strict, isHurried });
  // A huge paste among the candidates makes each stage long.
  await pauseIfDue();
  const comparison = compareCandidates(found, index, project);
  await pauseIfDue();

  const isNear = likeness !== undefined && extra?.[0] !== undefined && isStrongMatch(likeness, extra[0]);
  const need = strict ? needOf(found, comparison, index, isNear) : 'full';
  const wants = wholeWanted(found, request);
  const matches = need !== 'nothing' || wants ? rankCandidates(supported(found, comparison, extra), comparison) : [];
  const whole = await findWhole(tx, { found, ranked: matches }, wants, { allows, cursor: request.cursor });
  const byWords = need === 'nothing' || request.cursor ? [] : matches;
  const blended = likeness && !found.isPeriodOnly ? blendMeaning(byWords, likeness) : byWords;
  const answers = strict ? blended.filter(({ candidate }) => !repeatsRequest(candidate, comparison.query)) : blended;
  const members = new Map(whole.members.map(({ candidate, sort }) => [candidate.outline.seq, sort]));
  const wantsReplies = query.cues.wantsAssistant || !isUsersAlone(whole);
  const all = answers.filter(({ candidate }) => wantsReplies || candidate.outline.role === 'user');
  const fitting =
    strict && !found.isPeriodOnly ? sizeFor(need, budget, all, comparison, piecesIn(whole)) : fullSize(budget);
  // A piece that was not recognised is seldom in the sentence that matches.
  const size = whole.isSure ? { ...fitting, isTerse: false } : fitting;

  const { bearing } = found;
  const withSecrets = isHurried ? [] : bearing.secrets.filter((seq) => allows?.(seq) ?? true);
  const secrets = await secretsFor(tx, found.query, withSecrets);
  const shown = await seqsShown(tx, all.length + members.size + secrets.calledFor.length > 0 ? request.shown : []);
  const seen = shown.whole;
  const relevant = strict && !found.isPeriodOnly ? onlyRelevant(all, comparison, extra) : all;
  const unseen = relevant.filter(({ candidate }) => !seen.has(candidate.outline.seq));
  const best = relevant[0]?.candidate.outline.seq;
  const ranked = shortlist(unseen, models.willRescore ? { ...size, tokens: poolBudget(size.tokens) } : size, best);
  const seqs = ranked.map(({ candidate }) => candidate.outline.seq);
  const material = await readMaterial(
    tx,
    [...seqs, ...seqsOf(whole).filter((seq) => !seen.has(seq)), ...secrets.calledFor],
    {
      audience: strict ? turnAudience(found.query, secrets.subjects, members) : { purpose: 'search' },
      now: request.now,
      allows: (seq) => !seen.has(seq) && (allows?.(seq) ?? true),
      bearing: { ...bearing, news: bearing.news.filter((seq) => !shown.inPart.has(seq)) },
    },
  );
  const due = spansCalledFor(material, secrets, partsShown(request.shown));
  const unembedded = likeness ? messages - likeness.messages : 0;
  const { droppedTerms } = found;
  return {
    ranked,
    best,
    need,
    size,
    whole,
    material,
    due,
    secretsLeftOut: Math.max(secrets.count, secretsAmong(whole, material)),
    comparison,
    droppedTerms,
    unembedded,
  };
}

async function seqsShown(
  { store }: ReadTransaction,
  shown: readonly ShownMessage[],
): Promise<Record<'whole' | 'inPart', Set<number>>> {
  const { whole, inPart } = Object.groupBy(shown, ({ spans }) => (spans ? 'inPart' : 'whole'));
  const seqsOf = async (some?: ShownMessage[]): Promise<Set<number>> =>
    new Set(some && (await store.seqsById(some.map(({ id }) => id))));
  return { whole: await seqsOf(whole), inPart: await seqsOf(inPart) };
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
