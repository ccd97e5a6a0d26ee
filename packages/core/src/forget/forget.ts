import type { ForgetResult } from '../base/types/scope.ts';
import { type Echoes, findEchoes } from '../echoes/find-echoes.ts';
import { repliesGiven } from '../echoes/replies.ts';
import { type Filter, seqsMeeting } from '../search/filter.ts';
import { findAll } from '../store/find-ids.ts';
import { readRows, within } from '../store/read-rows.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction, ScopeContext, WriteTransaction } from '../store/scope-context.ts';
import { eraseRows } from '../write/erase.ts';
import { forgetHeldQuestions } from '../write/gate/held-questions.ts';
import { markSpans } from '../write/marks.ts';

/** After this many searches that a write overtook, the next is made under the lock. */
const SEARCHES_WITHOUT_LOCK = 2;

const FEW_IDS = 10;

interface Doomed {
  /** All that is to go, in order. */
  seqs: number[];
  /** What the replies that stay repeat of it. */
  heldBack: Echoes;
}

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
    const { seqs } = await findDoomed(context, request);
    return { forgotten: await context.read((tx) => eachFew(tx, seqs, async () => {})) };
  }
  const forgotten = await findAndDelete(context, request);
  forgetHeldQuestions(context.cacheKey);
  return { forgotten };
}

/** Reading the texts takes long, so it is done before the lock is taken, and holds if nothing was written since. */
async function findAndDelete(context: ScopeContext, request: ForgetRequest): Promise<string[]> {
  const { wanted, withEchoes } = request;
  const isQuick = Array.isArray(wanted) && wanted.length <= FEW_IDS && !withEchoes;
  for (let search = 0; !isQuick && search < SEARCHES_WITHOUT_LOCK; search++) {
    const before = await context.read(async (tx) => versionOf(tx));
    const doomed = await findDoomed(context, request);
    const ids = await context.write(async (tx) => (versionOf(tx) === before ? deleteAll(tx, doomed) : undefined));
    if (ids) return ids;
  }
  return context.write(async (tx) => deleteAll(tx, await findDoomed({ ...context, ...within(tx) }, request)));

  async function deleteAll(tx: WriteTransaction, { seqs, heldBack }: Doomed): Promise<string[]> {
    await markSpans(tx, heldBack, { status: 'withdrawn' }, context.settings);
    return eachFew(tx, seqs, async (rows) => {
      await eraseRows(tx, rows);
      if (!request.allowReturn) await tx.store.addForgotten(rows.map((row) => row.id));
    });
  }
}

/** Changes whenever a message is added, edited or deleted. */
function versionOf({ state }: ReadTransaction): string {
  return `${state.lastSeq} ${state.epoch}`;
}

async function findDoomed(context: ScopeContext, request: ForgetRequest): Promise<Doomed> {
  const { wanted, withReplies, withEchoes, dryRun, allowReturn } = request;
  const named = Array.isArray(wanted)
    ? await context.read((tx) => findAll(tx, wanted, 'forgotten'))
    : await seqsMeeting(context, wanted);
  const replies = withReplies ? await context.read((tx) => repliesGiven(tx, named)) : [];
  // What may come back is only being moved or tidied away, and leaves the replies as they are.
  const echoes: Echoes = withEchoes || !(dryRun || allowReturn) ? await findEchoes(context, named) : new Map();
  const seqs = [...new Set([...named, ...replies, ...(withEchoes ? echoes.keys() : [])])].sort((a, b) => a - b);
  for (const seq of seqs) echoes.delete(seq);
  return { seqs, heldBack: echoes };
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
