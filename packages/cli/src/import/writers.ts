import {
  type ExportRecord,
  MemoryError,
  type MessageInput,
  type RememberOptions,
  type Scope,
  type Warning,
} from '@verbatim-memory/core';
import type { Position } from '@verbatim-memory/import';
import { quote } from '@verbatim-memory/import/internal/describe';
import { problemWith } from '../flag-errors.ts';
import type { ImportReport } from './report.ts';

const BATCH_RECORDS = 1000;
const BATCH_CHARACTERS = 2_000_000;

/** These are one record's fault. Any other error is the store's, and ends the import. */
const REFUSALS = new Set(['INVALID_INPUT', 'TOO_LARGE', 'ID_CONFLICT']);

interface Placed<Value> {
  at: Position;
  value: Value;
}

export interface WriterContext {
  scope: Scope;
  report: ImportReport;
  /** In a dry run, the ids that earlier batches would have stored. */
  wouldStore: Set<string>;
  note(kind: 'problem' | 'warning', at: Position | undefined, text: string): void;
}

export interface BatchWriter<Value> {
  add(value: Value, at: Position): Promise<void>;
  flush(): Promise<void>;
}

export function createMessageWriter(context: WriterContext, options: RememberOptions): BatchWriter<MessageInput> {
  return createBatchWriter(context, (batch) => writeMessages(context, batch, options));
}

async function writeMessages(
  context: WriterContext,
  batch: Placed<MessageInput>[],
  options: RememberOptions,
): Promise<void> {
  const { scope, report, wouldStore } = context;
  const messages = batch.map(({ value }) => value);
  const { stored, skipped, warnings } = await scope.remember(messages, { ...options, dryRun: report.dryRun });
  const fresh = stored.filter(({ id }) => !wouldStore.has(id));
  if (report.dryRun) for (const { id } of fresh) wouldStore.add(id);
  report.stored += fresh.length;
  report.skipped.duplicate += stored.length - fresh.length;
  for (const { reason, why } of skipped) {
    report.skipped[reason] += 1;
    if (why !== undefined) report.gateReasons[why] = (report.gateReasons[why] ?? 0) + 1;
  }
  noteWarnings(context, warnings, batch);
}

/** A restore has no dry run, so one is made of its messages alone. */
function messagesAmong(batch: Placed<ExportRecord>[]): Placed<MessageInput>[] {
  return batch.flatMap(({ at, value }) =>
    value.type === 'message' ? [{ at, value: { id: value.id, role: value.role, content: value.content } }] : [],
  );
}

export function createExportWriter(context: WriterContext): BatchWriter<ExportRecord> {
  const { scope, report } = context;
  return createBatchWriter(context, async (batch) => {
    if (report.dryRun) return writeMessages(context, messagesAmong(batch), { gate: false, onConflict: 'skip' });
    const result = await scope.import(batch.map(({ value }) => value));
    report.stored += result.stored;
    report.skipped.duplicate += result.skipped;
    report.forgotten += result.forgotten;
    report.verdicts += result.verdicts;
    noteWarnings(context, result.warnings, batch);
  });
}

function createBatchWriter<Value extends object>(
  context: WriterContext,
  write: (batch: Placed<Value>[]) => Promise<void>,
): BatchWriter<Value> {
  const pending: Placed<Value>[] = [];
  let characters = 0;

  /** A call stores all or nothing, so a refused batch is halved until the records at fault stand alone. */
  async function writeGoodOnes(batch: Placed<Value>[]): Promise<void> {
    try {
      await write(batch);
    } catch (error) {
      const refusal = refusalOf(error);
      if (batch.length === 1) return context.note('problem', batch[0]?.at, refusal + openingOf(batch[0]?.value));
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

/** Rethrows what is not a refusal. The store names a place in the batch, which means nothing to the file's owner. */
function refusalOf(error: unknown): string {
  if (!MemoryError.isInstance(error) || !REFUSALS.has(error.code)) throw error;
  if (error.code === 'ID_CONFLICT') {
    return 'another message is stored under this id; change the id, or pass --on-conflict skip or replace';
  }
  const { field } = error;
  if (field === undefined) return error.message;
  const [, ...path] = field.split('.');
  return `${path.join('.') || 'the record'} ${problemWith(field, error)}`;
}

/** A line may hold a whole conversation. */
function openingOf(value: object | undefined): string {
  const content = value && 'content' in value ? value.content : undefined;
  return typeof content === 'string' ? ` (${quote(content.slice(0, 60))})` : '';
}

function noteWarnings(context: WriterContext, warnings: Warning[], batch: Placed<unknown>[]): void {
  for (const { index, message } of warnings) {
    context.note('warning', index === undefined ? undefined : batch[index]?.at, message);
  }
}
