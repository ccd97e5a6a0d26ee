import { randomUUID } from 'node:crypto';
import { describeError, MemoryError } from '../../base/errors.ts';
import type { Warning } from '../../base/types/messages.ts';
import type { Embedder } from '../../base/types/plugins.ts';
import type { MessageRow, VectorRow } from '../../store/rows.ts';
import type { ReadTransaction, ScopeContext, ScopeState, WriteTransaction } from '../../store/scope-context.ts';
import { embedTexts } from './embed.ts';
import { textsToEmbed } from './passages.ts';
import { encodeEntry, modelTag } from './vector-format.ts';

/** What a stopped run can lose. */
export const MESSAGES_PER_BATCH = 64;
/** Each `remember` also embeds this many that an outage left behind, so that a short one heals unattended. */
const CATCH_UP_MESSAGES = 8;

export const VECTORS_PER_PAGE = 2048;

/** Every message up to this seq has a vector from the model. */
export function embeddedUpTo(state: ScopeState, model: string): number {
  return state.embedded?.model === model ? state.embedded.upTo : 0;
}

/** Vectors up to this seq may be cached for as long as the scope's epoch lasts. */
export function settledUpTo(state: ScopeState, model: string): number {
  return VECTORS_PER_PAGE * Math.floor(embeddedUpTo(state, model) / VECTORS_PER_PAGE);
}

/** An edited message keeps its seq but loses its vector. */
export function markUnembedded({ embedded }: ScopeState, seq: number): void {
  if (embedded) embedded.upTo = Math.min(embedded.upTo, seq - 1);
}

async function rowsWithoutVector(
  { store, state }: ReadTransaction,
  model: string,
  limit: number,
): Promise<MessageRow[]> {
  const seqs = await store.seqsWithoutVector(model, embeddedUpTo(state, model), limit);
  return seqs.length === 0 ? [] : store.messagesBySeq(seqs);
}

/** After the messages are safely stored: whatever goes wrong here is a warning. */
export async function embedStored(context: ScopeContext, rows: readonly MessageRow[]): Promise<Warning[]> {
  const { embedder } = context.settings;
  if (!embedder || rows.length === 0) return [];
  try {
    for (let start = 0; start < rows.length; start += MESSAGES_PER_BATCH) {
      await embedRows(context, embedder, rows.slice(start, start + MESSAGES_PER_BATCH));
    }
    const missed = await context.read((tx) => rowsWithoutVector(tx, modelTag(embedder), CATCH_UP_MESSAGES));
    if (missed.length > 0) await embedRows(context, embedder, missed);
    return [];
  } catch (error) {
    const message = `The messages are stored, but some have no vector yet; backfill() adds them. ${describeError(error)}`;
    return [{ code: 'EMBEDDER_FAILED', message }];
  }
}

export async function embedRows(
  context: ScopeContext,
  embedder: Embedder,
  rows: readonly MessageRow[],
  signal?: AbortSignal,
): Promise<void> {
  const passages = rows.map(textsToEmbed);
  const texts = passages.flat().map((passage) => passage.text);
  const timeout = context.settings.modelTimeout;
  const vectors = await embedTexts(embedder, texts, { kind: 'document', timeout, signal }).catch((cause: unknown) => {
    signal?.throwIfAborted();
    throw new MemoryError('MODEL_UNAVAILABLE', `The embedder failed: ${describeError(cause)}`, { cause });
  });
  const encoded = rows.map((row, index) => {
    const own = passages[index] ?? [];
    const entries = vectors.splice(0, own.length).map((vector, at) => encodeEntry(own[at]?.start ?? 0, vector));
    return { seq: row.seq, content: row.content, data: Buffer.concat(entries) };
  });
  await context.write((tx) => saveVectors(tx, modelTag(embedder), encoded));
}

async function saveVectors(
  tx: WriteTransaction,
  model: string,
  rows: (VectorRow & { content: string })[],
): Promise<void> {
  const { store, state } = tx;
  // The model ran outside the lock, so a message may have been edited or forgotten meanwhile.
  const current = await store.messagesBySeq(rows.map((row) => row.seq));
  const contentOf = new Map(current.map((row) => [row.seq, row.content]));
  const unchanged = rows.filter((row) => contentOf.get(row.seq) === row.content);
  await store.putVectors(model, unchanged);
  const [firstMissing] = await store.seqsWithoutVector(model, embeddedUpTo(state, model), 1);
  const settled = settledUpTo(state, model);
  state.embedded = { model, upTo: firstMissing === undefined ? state.lastSeq : firstMissing - 1 };
  // A restored backup would fill the same seqs again with other messages, and must not pass for what is cached.
  if (settledUpTo(state, model) !== settled) state.epoch = randomUUID();
}
