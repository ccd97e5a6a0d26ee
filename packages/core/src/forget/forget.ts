import type { ForgetResult } from '../base/types/scope.ts';
import { type Filter, seqsMeeting } from '../search/filter.ts';
import { findAll } from '../store/find-ids.ts';
import { readRows, within } from '../store/read-rows.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction, ScopeContext, WriteTransaction } from '../store/scope-context.ts';
import { eraseRows } from '../write/erase.ts';
import { forgetHeldQuestions } from '../write/gate/held-questions.ts';
import { findEchoes } from './echoes/find-echoes.ts';
import { repliesGiven } from './replies.ts';

/** After this many searches that a write overtook, the next is made under the lock. */
const SEARCHES_WITHOUT_LOCK = 2;

export interface ForgetRequest {
  /** Ids, or a filter. */
  wanted: string[] | Filter;
  withReplies: boolean;
  withEchoes: boolean;
  dryRun: boolean;
  allowReturn: boolean;
}

export async function forget(context: ScopeContext, request: ForgetRequest): Promise<ForgetResult> {
  if (request.dryRun) {
    const seqs = await findDoomed(context, request);
    return { forgotten: await context.read((tx) => eachFew(tx, seqs, async () => {})) };
  }
  const forgotten = await findAndDelete(context, request);
  forgetHeldQuestions(context.cacheKey);
  return { forgotten };
}

/** Reading the texts takes long, so it is done before the lock is taken, and holds if nothing was written since. */
async function findAndDelete(context: ScopeContext, request: ForgetRequest): Promise<string[]> {
  const { wanted, withEchoes } = request;
  const readsTexts = withEchoes || (!Array.isArray(wanted) && wanted.contains !== undefined);
  for (let search = 0; readsTexts && search < SEARCHES_WITHOUT_LOCK; search++) {
    const before = await context.read(async (tx) => versionOf(tx));
    const seqs = await findDoomed(context, request);
    const ids = await context.write(async (tx) =>
      versionOf(tx) === before ? deleteAll(tx, seqs, request) : undefined,
    );
    if (ids) return ids;
  }
  return context.write(async (tx) => {
    const locked: ScopeContext = { ...context, ...within(tx) };
    return deleteAll(tx, await findDoomed(locked, request), request);
  });
}

/** Changes whenever a message is added, edited or deleted. */
function versionOf({ state }: ReadTransaction): string {
  return `${state.lastSeq} ${state.epoch}`;
}

/** The seqs of all that is to go, in order. */
async function findDoomed(context: ScopeContext, request: ForgetRequest): Promise<number[]> {
  const { wanted, withReplies, withEchoes } = request;
  const named = Array.isArray(wanted)
    ? await context.read((tx) => findAll(tx, wanted, 'forgotten'))
    : await seqsMeeting(context, wanted);
  const replies = withReplies ? await context.read((tx) => repliesGiven(tx, named)) : [];
  const given = withEchoes ? await context.read((tx) => repliesGiven(tx, named, { onward: true })) : [];
  const echoes = withEchoes ? await findEchoes(context, named, given) : [];
  return [...new Set([...named, ...replies, ...echoes])].sort((a, b) => a - b);
}

function deleteAll(tx: WriteTransaction, seqs: readonly number[], { allowReturn }: ForgetRequest): Promise<string[]> {
  return eachFew(tx, seqs, async (rows) => {
    await eraseRows(tx, rows);
    if (!allowReturn) await tx.store.addForgotten(rows.map((row) => row.id));
  });
}

/** Hands these messages to `visit` a few at a time, and gives their ids. */
async function eachFew(
  tx: ReadTransaction,
  seqs: readonly number[],
  visit: (rows: MessageRow[]) => Promise<void>,
): Promise<string[]> {
  const ids: string[] = [];
  for await (const rows of readRows(within(tx), seqs)) {
    await visit(rows);
    for (const row of rows) ids.push(row.id);
  }
  return ids;
}
