import { digest } from '../base/digest.ts';
import { pagesOf } from '../store/read-rows.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ScopeContext, WriteTransaction } from '../store/scope-context.ts';
import type { Key, Tables } from '../store/tables.ts';
import { dropBlocks } from '../write/erase.ts';

/** A turn's record outlives its messages, so it is found by its own date. */
export async function pruneTurnRecords(
  context: ScopeContext,
  until: number,
  signal: AbortSignal | undefined,
): Promise<void> {
  for await (const turns of pagesOf(context, 'turns')) {
    signal?.throwIfAborted();
    const old = turns.filter(({ at }) => at < until);
    if (old.length > 0) await context.write((tx) => deleteTurns(tx, old));
  }
  for await (const responses of pagesOf(context, 'responses')) {
    signal?.throwIfAborted();
    const turns = await context.read(({ store }) =>
      store.find(
        'turns',
        ['turn'],
        responses.map(({ turn }) => turn),
      ),
    );
    const kept = new Set(turns.map(({ turn }) => turn));
    const orphans = responses.filter(({ turn }) => !kept.has(turn)).map(({ response }) => [response]);
    if (orphans.length > 0) await context.write(({ store }) => store.remove('responses', orphans));
  }
}

async function deleteTurns(tx: WriteTransaction, turns: readonly Tables['turns'][]): Promise<void> {
  await dropBlocks(
    tx,
    turns.map(({ turn }) => turn),
  );
  await tx.store.remove(
    'turns',
    turns.map(({ turn }) => [turn]),
  );
  await tx.store.remove(
    'replies',
    turns.map(({ record }) => [digest(record.messageId)]),
  );
}

/** Deletes the record of each chat whose last messages these were. */
export async function dropEndedSessions({ store }: WriteTransaction, pruned: readonly MessageRow[]): Promise<void> {
  const sessionIds = new Map(pruned.map(({ sessionId }) => [digest(sessionId), sessionId]));
  const ended: Key[] = [];
  for (const { chat } of await store.find('chats', ['chat'], [...sessionIds.keys()])) {
    const left = await store.page({ filter: { sessionId: sessionIds.get(chat) }, order: 'desc', limit: 1 });
    if (left.length === 0) ended.push([chat]);
  }
  await store.remove('chats', ended);
}
