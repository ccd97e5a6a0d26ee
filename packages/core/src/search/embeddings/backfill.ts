import { invalid } from '../../base/fields.ts';
import type { BackfillOptions } from '../../base/types/scope.ts';
import type { ScopeContext } from '../../store/scope-context.ts';
import { embeddedUpTo, embedRows, MESSAGES_PER_BATCH } from './fill.ts';
import { modelTag } from './vector-format.ts';

export async function backfillVectors(
  context: ScopeContext,
  { onProgress, signal }: BackfillOptions,
): Promise<{ embedded: number }> {
  const { embedder } = context.settings;
  if (!embedder) throw invalid('embedder', 'must be given to openMemory before a backfill');
  const model = modelTag(embedder);

  const seqs = await context.read(({ store, state }) =>
    store.seqsWithoutVector(model, embeddedUpTo(state, model), state.messages + 1),
  );
  let embedded = 0;
  for (let start = 0; start < seqs.length; start += MESSAGES_PER_BATCH) {
    signal?.throwIfAborted();
    const batch = seqs.slice(start, start + MESSAGES_PER_BATCH);
    const rows = await context.read(({ store }) => store.messagesBySeq(batch));
    await embedRows(context, embedder, rows, signal);
    embedded += rows.length;
    onProgress?.({ done: start + batch.length, total: seqs.length });
  }
  return { embedded };
}
