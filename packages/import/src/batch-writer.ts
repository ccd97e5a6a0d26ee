import { type ExportRecord, MemoryError } from '@verbatim-memory/core';
import type { Position } from './json/json-record.ts';

const BATCH_RECORDS = 1000;
const BATCH_CHARACTERS = 2_000_000;

/** These are one record's fault. Any other error is the store's, and ends the import. */
const REFUSALS = new Set(['INVALID_INPUT', 'TOO_LARGE', 'ID_CONFLICT']);

/** A record, and where in its file it was found. */
export interface Placed<Value> {
  at: Position;
  value: Value;
}

export interface BatchWriter<Value> {
  add(value: Value, at: Position): Promise<void>;
  flush(): Promise<void>;
}

/** Hands records to `write` in batches. Each one that the memory refuses goes to `onRefused`, and the rest are kept. */
export function createBatchWriter<Value extends object>(
  write: (batch: Placed<Value>[]) => Promise<void>,
  onRefused: (record: Placed<Value>, error: MemoryError) => void,
): BatchWriter<Value> {
  const pending: Placed<Value>[] = [];
  let characters = 0;

  /** A call stores all or nothing, so a refused batch is halved until the records at fault stand alone. */
  async function writeGoodOnes(batch: Placed<Value>[]): Promise<void> {
    try {
      await write(batch);
    } catch (error) {
      if (!MemoryError.isInstance(error) || !REFUSALS.has(error.code)) throw error;
      if (batch.length === 1) return onRefused(batch[0] as Placed<Value>, error);
      await writeGoodOnes(batch.slice(0, batch.length >> 1));
      await writeGoodOnes(batch.slice(batch.length >> 1));
    }
  }

  async function flush(): Promise<void> {
    characters = 0;
    if (pending.length > 0) await writeGoodOnes(pending.splice(0));
  }

  return {
    flush,
    async add(value, at) {
      pending.push({ value, at });
      if ('content' in value && typeof value.content === 'string') characters += value.content.length;
      if ('metadata' in value && value.metadata) characters += JSON.stringify(value.metadata).length;
      if (pending.length >= BATCH_RECORDS || characters >= BATCH_CHARACTERS) await flush();
    },
  };
}

/**
 * A header may say up to when its scope was pruned, and from then on older messages are refused. That would bar the
 * export's own old messages in later batches, so it takes effect last. The header's version is still checked first.
 */
export function withPruningLast(writer: BatchWriter<ExportRecord>): BatchWriter<ExportRecord> {
  const headers: Placed<ExportRecord>[] = [];
  return {
    add(value, at) {
      if (value.type !== 'header' || value.prunedUntil === undefined) return writer.add(value, at);
      headers.push({ value, at });
      return writer.add({ ...value, prunedUntil: undefined }, at);
    },
    async flush() {
      await writer.flush();
      for (const { value, at } of headers.splice(0)) await writer.add(value, at);
      await writer.flush();
    },
  };
}
