import { randomUUID } from 'node:crypto';
import { mapPaced } from '../base/pacer.ts';
import { runPaced, type Steps } from '../base/steps.ts';
import type { MessageRow, Outline, PostingRow } from '../store/rows.ts';
import type { IndexState, ScopeState, WriteTransaction } from '../store/scope-context.ts';
import { blockOf, entriesInSteps, passageLengths, withoutMessages } from './entries.ts';
import { Analysis } from './layout.ts';
import { packEntries, unpackEntries } from './packed-entries.ts';

/**
 * New messages wait in a tail that every recall reads, because posting one message touches a page for each of its
 * terms. These limits keep that read to a fraction of a millisecond.
 */
const MAX_TAIL_MESSAGES = 48;
const MAX_TAIL_BYTES = 32 * 1024;

const NO_ENTRIES = new Uint8Array();

export function emptyIndexState(): IndexState {
  return { postedUpTo: 0, pendingBytes: 0, passages: 0, terms: 0, tokens: 0 };
}

/** False for a message that a rebuild has yet to reach: its analysis may be in another format. */
export function isAnalysed(state: ScopeState, seq: number): boolean {
  return state.rebuiltUpTo === undefined || seq <= state.rebuiltUpTo;
}

/** Call it once the rows are stored and `state.lastSeq` covers them. */
export async function indexRows(tx: WriteTransaction, rows: readonly MessageRow[]): Promise<void> {
  const { index, lastSeq } = tx.state;
  addToTotals(index, rows, 1);
  noteCategories(tx.state, rows);
  let due: Outline[] = rows.filter((row) => row.seq <= index.postedUpTo);
  const waiting = lastSeq - index.postedUpTo;
  if (waiting >= MAX_TAIL_MESSAGES || index.pendingBytes >= MAX_TAIL_BYTES) {
    due = rows.length - due.length === waiting ? [...rows] : due.concat(await tx.store.outlinesAfter(index.postedUpTo));
    index.postedUpTo = lastSeq;
    index.pendingBytes = 0;
  }
  if (due.length === 0) return;
  await tx.store.appendPostings(await runPaced(postingRows(due)));
  tx.state.lastPosting = randomUUID();
}

/** Takes these rows out of the index. `revised` are their new forms, if they stay; only what differs is written. */
export async function reindexRows(
  tx: WriteTransaction,
  rows: readonly MessageRow[],
  revised: readonly MessageRow[] = [],
): Promise<void> {
  const { index } = tx.state;
  const indexed = rows.filter((row) => isAnalysed(tx.state, row.seq));
  addToTotals(index, indexed, -1);
  addToTotals(index, revised, 1);
  noteCategories(tx.state, revised);
  const posted = indexed.filter((row) => row.seq <= index.postedUpTo);
  for (const [block, inBlock] of Map.groupBy(posted, (row) => blockOf(row.seq))) {
    const seqs = new Set(inBlock.map((row) => row.seq));
    const old = await runPaced(entriesInSteps(inBlock));
    const fresh = await runPaced(entriesInSteps(revised.filter(({ seq }) => seqs.has(seq))));
    for (const [term, entries] of fresh) {
      if (Buffer.compare(entries, old.get(term) ?? NO_ENTRIES) === 0 && old.delete(term)) fresh.delete(term);
    }
    const kept = await mapPaced(await tx.store.postingsInBlock(block, [...old.keys()]), (row) => ({
      ...row,
      data: packEntries(withoutMessages(unpackEntries(row.data), seqs)),
    }));
    await tx.store.replacePostings(kept);
    if (fresh.size > 0)
      await tx.store.appendPostings([...fresh].map(([term, entries]) => ({ block, term, data: packEntries(entries) })));
    tx.state.lastPosting = randomUUID();
  }
}

/** Leaves no tail, so that a rebuild posts each message as it reaches it and nothing reads the ones ahead. */
export async function resetIndex(tx: WriteTransaction): Promise<void> {
  await tx.store.clearPostings();
  tx.state.epoch = randomUUID();
  tx.state.index = { ...emptyIndexState(), postedUpTo: tx.state.lastSeq };
}

function noteCategories(state: ScopeState, rows: readonly MessageRow[]): void {
  for (const { categories } of rows) state.categories = (state.categories ?? 0) | categories;
}

export function addToTotals(index: IndexState, outlines: readonly Outline[], sign: 1 | -1): void {
  for (const outline of outlines) {
    const analysis = new Analysis(outline.analysis);
    index.passages += sign * passageLengths(analysis).length;
    index.terms += sign * analysis.terms;
    index.tokens += sign * analysis.tokens;
    if (outline.seq > index.postedUpTo) index.pendingBytes += sign * outline.analysis.length;
  }
}

function* postingRows(outlines: readonly Outline[]): Steps<PostingRow[]> {
  const rows: PostingRow[] = [];
  for (const [block, inBlock] of Map.groupBy(outlines, (outline) => blockOf(outline.seq))) {
    for (const [term, entries] of yield* entriesInSteps(inBlock)) {
      if (rows.push({ block, term, data: packEntries(entries) }) % 1000 === 0) yield;
    }
  }
  return rows;
}
