import type { PruneRequest } from '../forget/prune.ts';
import type { MessageRow, Note, NoteRange } from '../store/rows.ts';
import type { ScopeContext, WriteTransaction } from '../store/scope-context.ts';
import { digest } from './digest.ts';
import { BLOCK, REPLIES, RESPONSE, SESSION, TURN, type TurnRecord, toTurnRecord } from './records.ts';

const RECORDS_PER_STEP = 500;

/** A turn's record outlives its messages, so it is found by its own date. */
export async function pruneTurnRecords(context: ScopeContext, { until, signal }: PruneRequest): Promise<void> {
  for await (const notes of pagesOf(context, TURN, signal)) {
    const old = notes.map(toTurnRecord).filter((record) => record.at < until);
    if (old.length > 0) await context.write((tx) => deleteTurns(tx, old));
  }
  for await (const notes of pagesOf(context, RESPONSE, signal)) {
    const turnKeyOf = ({ value }: Note): string => JSON.parse(value) as string;
    const turns = await context.read(({ store }) => store.notes(TURN, notes.map(turnKeyOf)));
    const kept = new Set(turns.map(({ key }) => key));
    const orphans = notes.filter((note) => !kept.has(turnKeyOf(note))).map(({ key }) => key);
    if (orphans.length > 0) await context.write(({ store }) => store.deleteNotes(RESPONSE, orphans));
  }
}

async function* pagesOf(context: ScopeContext, kind: string, signal: AbortSignal | undefined): AsyncGenerator<Note[]> {
  for (let from = ''; ; ) {
    signal?.throwIfAborted();
    const range: NoteRange = { kind, from, order: 'asc', limit: RECORDS_PER_STEP };
    const [notes = []] = await context.read(({ store }) => store.noteRanges([range]));
    if (notes.length > 0) yield notes;
    if (notes.length < RECORDS_PER_STEP) return;
    // No key sorts between a key and that key followed by a space.
    from = `${notes.at(-1)?.key} `;
  }
}

async function deleteTurns({ store }: WriteTransaction, records: readonly TurnRecord[]): Promise<void> {
  const keys = records.map((record) => record.key);
  const answered = records.map((record) => digest(record.messageId));
  await store.deleteNotes(TURN, keys);
  await store.deleteNotes(BLOCK, keys);
  await store.deleteNotes(REPLIES, answered);
}

/** Deletes the record of each chat whose last messages these were. */
export async function dropEndedSessions({ store }: WriteTransaction, pruned: readonly MessageRow[]): Promise<void> {
  const sessionIds = new Map(pruned.map(({ sessionId }) => [digest(sessionId), sessionId]));
  const ended: string[] = [];
  for (const { key } of await store.notes(SESSION, [...sessionIds.keys()])) {
    const left = await store.page({ filter: { sessionId: sessionIds.get(key) }, order: 'desc', limit: 1 });
    if (left.length === 0) ended.push(key);
  }
  if (ended.length > 0) await store.deleteNotes(SESSION, ended);
}
