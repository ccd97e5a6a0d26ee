import { coversMost, overlap } from '../base/spans.ts';
import type { RecallResult } from '../base/types/recall.ts';
import type { RecallRequest } from '../block/request.ts';
import { shownOf } from '../block/shown.ts';
import { profile } from '../brief/profile.ts';
import { readRecords } from '../changes/records.ts';
import { recall } from '../recall/recall.ts';
import type { Target } from '../statements/ruling.ts';
import { LASTING_SHELF, PRIVATE_SHELF, type Shelf } from '../statements/shelves.ts';
import { speaksForThemselves } from '../statements/worth.ts';
import { comparePositions, type MessageRow, type RowFilter } from '../store/rows.ts';
import type { ReadTransaction, ScopeContext } from '../store/scope-context.ts';
import { plainlyPasted, sentencesOf } from './pasted.ts';

/** In tokens, of what a search for each message finds. */
const SEARCH_BUDGET = 300;
/** News often shares no word with what it outdates, so the latest statements of each sort are shown as well. */
const LATEST = { inChat: 8, lasting: 12, private: 8, unstored: 24 };

const bitsOf = ({ bits }: Shelf): number => bits.reduce((all, bit) => all | bit);

/**
 * The statements that these messages may bear on, oldest first: the profile's, what a search for each message finds,
 * and the latest. `unstored` are the messages before them in the same call of `remember`.
 */
export async function knownTo(
  context: ScopeContext,
  group: readonly MessageRow[],
  unstored: readonly MessageRow[],
): Promise<Target[]> {
  const last = group.at(-1) as MessageRow;
  const ids = group.map(({ id }) => id);
  // No other model is paid for this, and nothing of a shared scope can be altered from here.
  const own = { ...context, shared: [], settings: { ...context.settings, embedder: undefined, scorer: undefined } };
  const blocks: RecallResult[] = [await profile(own, asOf(last, context, ids))];
  for (const row of group) {
    const request = asOf(row, context, ids);
    const filter = { ...request.filter, role: 'user' as const };
    blocks.push(await recall(own, row.content, { ...request, filter, budget: SEARCH_BUDGET, onlyBest: true }));
  }
  const shown = blocks.flatMap(({ messages }) => messages.map(shownOf));

  const stored = await context.read(async (tx) => {
    const latest = async (filter: RowFilter, limit: number): Promise<Target[]> => {
      const page = { filter: { ...filter, role: 'user' as const }, order: 'desc' as const, limit };
      return (await statementsIn(tx, await tx.store.page({ ...page, after: group[0] }))).slice(-limit);
    };
    const inBlocks = await statementsIn(tx, await tx.store.messagesById([...new Set(shown.map(({ id }) => id))]));
    const isShown = (target: Target): boolean =>
      shown.some(({ id, spans }) => id === target.row.id && (spans?.some((span) => overlap(span, target)) ?? true));
    return [
      ...inBlocks.filter(isShown),
      ...(await latest({ sessionId: group[0]?.sessionId }, LATEST.inChat)),
      ...(await latest({ categories: bitsOf(LASTING_SHELF) }, LATEST.lasting)),
      ...(await latest({ categories: bitsOf(PRIVATE_SHELF) }, LATEST.private)),
    ];
  });
  return [...stored, ...unstored.filter(speaksForThemselves).flatMap(ownSentences).slice(-LATEST.unstored)]
    .filter(({ row }) => !ids.includes(row.id) && comparePositions(row, last) < 0)
    .sort(inOrder);
}

const inOrder = (a: Target, b: Target): number => comparePositions(a.row, b.row) || a.start - b.start;

function asOf({ createdAt, project }: MessageRow, { settings }: ScopeContext, exclude: string[]): RecallRequest {
  const { budget, timeZone, wordVectors } = settings;
  // biome-ignore format: what matters, and then the defaults
  return {
    budget, timeZone, wordVectors, exclude, now: createdAt, filter: { until: createdAt + 1 }, project: project || undefined,
    shown: [], chat: [], showIds: false, strict: false, explain: false, cursor: undefined, signal: undefined,
  };
}

/** Not what is withdrawn, and not what was pasted unless it is a secret, which the person may want forgotten. */
async function statementsIn(tx: ReadTransaction, rows: readonly MessageRow[]): Promise<Target[]> {
  const stating = rows.filter((row) => row.statements !== '');
  const targets = (await readRecords(tx, stating, Date.now())).flatMap(({ row, statements }) => {
    const borrowed = plainlyPasted(row);
    return statements
      .filter((each) => each.status !== 'withdrawn' && (speaksForThemselves(row) || each.isProfileDecided))
      .filter((each) => each.isPrivate || each.profile > 0 || !borrowed.some((span) => coversMost(span, each)))
      .map(({ start, end }) => ({ row, start, end }));
  });
  return targets.sort(inOrder);
}

/** A message that is still being labelled has no statements yet. */
function ownSentences(row: MessageRow): Target[] {
  const borrowed = row.origin === 'program' ? undefined : plainlyPasted(row);
  return sentencesOf(row)
    .filter((each) => !each.isBorrowed && borrowed?.every((span) => !overlap(span, each)))
    .map(({ start, end }) => ({ row, start, end }));
}
