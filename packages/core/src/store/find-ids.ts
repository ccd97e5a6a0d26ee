import { MemoryError } from '../base/errors.ts';
import type { ReadTransaction } from './scope-context.ts';

/** The seqs of these distinct ids. If one is unknown, the error says that nothing was `done`. */
export async function findAll(
  { store }: ReadTransaction,
  ids: readonly string[],
  done: 'forgotten' | 'pinned' | 'unpinned' | 'relabelled' | 'listed',
): Promise<number[]> {
  const seqs = await store.seqsById(ids);
  if (seqs.length === ids.length) return seqs;
  const found = new Set((await store.messagesById(ids)).map((row) => row.id));
  const missing = JSON.stringify(ids.find((id) => !found.has(id)));
  const message = `No message in this scope has the id ${missing}, so nothing was ${done}.`;
  throw new MemoryError('NOT_FOUND', message);
}
