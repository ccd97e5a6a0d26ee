import { LRUCache } from 'lru-cache';
import type { Embedder } from '../../base/types/plugins.ts';
import type { VectorRow } from '../../store/rows.ts';
import type { ReadTransaction, ScopeContext } from '../../store/scope-context.ts';
import { settledUpTo, VECTORS_PER_PAGE } from './fill.ts';
import { entrySize, modelTag } from './vector-format.ts';

/** The entries of many messages side by side, in order of seq, with the seq of each entry. */
export interface VectorPage {
  seqs: Uint32Array;
  entries: Buffer;
}

/** Pages that no write can change while the epoch lasts: they hold every message up to `upTo`. */
interface Settled {
  epoch: string;
  upTo: number;
  bytes: number;
  pages: readonly VectorPage[];
}

/** For all the scopes that one embedder serves: some 650,000 passages of 384 dimensions. What does not fit is read each time. */
const CACHE_BYTES = 256 * 1024 * 1024;

const caches = new WeakMap<Embedder, LRUCache<string, Settled>>();

/** Full pages stay in memory between recalls, so a small scope is never cached and a large one is read once. */
export async function* vectorPages(
  { store, state }: ReadTransaction,
  { cacheKey }: ScopeContext,
  embedder: Embedder,
): AsyncGenerator<VectorPage> {
  const cache = caches.get(embedder) ?? new LRUCache<string, Settled>({ maxSize: CACHE_BYTES });
  caches.set(embedder, cache);
  const model = modelTag(embedder);
  const complete = settledUpTo(state, model);
  const known = cache.get(cacheKey);
  const isCurrent = known?.epoch === state.epoch && known.upTo <= state.lastSeq;
  let settled = isCurrent ? known : { epoch: state.epoch, upTo: 0, bytes: 0, pages: [] };
  yield* settled.pages;

  for (let after = settled.upTo; ; ) {
    const rows = await store.vectorsAfter(model, after, VECTORS_PER_PAGE);
    const page = toPage(rows, embedder.dimensions);
    yield page;
    if (rows.length < VECTORS_PER_PAGE) break;
    const last = rows.at(-1)?.seq ?? 0;
    const bytes = settled.bytes + page.entries.length;
    if (after === settled.upTo && last <= complete && bytes <= CACHE_BYTES) {
      settled = { epoch: state.epoch, upTo: last, bytes, pages: [...settled.pages, page] };
    }
    after = last;
  }
  if (settled.bytes === 0) cache.delete(cacheKey);
  else cache.set(cacheKey, settled, { size: settled.bytes });
}

function toPage(rows: readonly VectorRow[], dimensions: number): VectorPage {
  const size = entrySize(dimensions);
  const entries = Buffer.concat(rows.map((row) => row.data));
  const seqs = new Uint32Array(entries.length / size);
  let filled = 0;
  for (const { seq, data } of rows) {
    seqs.fill(seq, filled, filled + data.length / size);
    filled += data.length / size;
  }
  return { seqs, entries };
}
