import type { ExportRecord, MemoryError, MessageInput, RememberOptions, Scope, Warning } from '@verbatim-memory/core';
import type { Position } from '@verbatim-memory/import';
import {
  type BatchWriter,
  createBatchWriter,
  type Placed,
  withPruningLast,
} from '@verbatim-memory/import/internal/batch-writer';
import { quote } from '@verbatim-memory/import/internal/describe';
import type { MessageEntry } from '@verbatim-memory/import/internal/entry';
import { problemWith } from '../flag-errors.ts';
import type { ImportReport } from './report.ts';

export interface WriterContext {
  scope: Scope;
  report: ImportReport;
  /** In a dry run, the ids that earlier batches would have stored. */
  wouldStore: Set<string>;
  note(kind: 'problem' | 'warning', at: Position | undefined, text: string): void;
  /** Told of each message that is kept out because its id was forgotten. */
  onForgotten?: (message: Placed<MessageInput>) => void;
}

/** Stores the messages of one file. */
export interface EntryWriter {
  add(entry: MessageEntry): Promise<void>;
  flush(): Promise<void>;
}

export function createOneScopeWriter(context: WriterContext, options: RememberOptions): EntryWriter {
  const { add, flush } = createMessageWriter(context, options);
  return { add: ({ message, at }) => add(message, at), flush };
}

export function createMessageWriter(
  context: WriterContext,
  options: RememberOptions,
  onStored?: (count: number) => void,
): BatchWriter<MessageInput> {
  return createReportingWriter(context, async (batch) => {
    const count = await writeMessages(context, batch, options);
    onStored?.(count);
  });
}

/** Gives how many it added. */
async function writeMessages(
  context: WriterContext,
  batch: Placed<MessageInput>[],
  options: RememberOptions,
): Promise<number> {
  const { scope, report, wouldStore } = context;
  const messages = batch.map(({ value }) => value);
  const { stored, skipped, warnings } = await scope.remember(messages, { ...options, dryRun: report.dryRun });
  const fresh = stored.filter(({ id }) => !wouldStore.has(id));
  if (report.dryRun) for (const { id } of fresh) wouldStore.add(id);
  report.stored += fresh.length;
  report.skipped.duplicate += stored.length - fresh.length;
  for (const { reason, why, index } of skipped) {
    if (reason === 'forgotten') context.onForgotten?.(batch[index] as Placed<MessageInput>);
    report.skipped[reason] += 1;
    if (why !== undefined) report.gateReasons[why] = (report.gateReasons[why] ?? 0) + 1;
  }
  noteWarnings(context, warnings, batch);
  return fresh.length;
}

/** A restore has no dry run, so one is made of its messages alone. */
function messagesAmong(batch: Placed<ExportRecord>[]): Placed<MessageInput>[] {
  return batch.flatMap(({ at, value }) =>
    value.type === 'message' ? [{ at, value: { id: value.id, role: value.role, content: value.content } }] : [],
  );
}

export function createExportWriter(context: WriterContext): BatchWriter<ExportRecord> {
  const { scope, report } = context;
  const writer = createReportingWriter<ExportRecord>(context, async (batch) => {
    if (report.dryRun)
      return void (await writeMessages(context, messagesAmong(batch), { gate: false, onConflict: 'skip' }));
    const result = await scope.import(batch.map(({ value }) => value));
    report.stored += result.stored;
    report.skipped.duplicate += result.skipped;
    report.forgotten += result.forgotten;
    report.verdicts += result.verdicts;
    noteWarnings(context, result.warnings, batch);
  });
  return withPruningLast(writer);
}

function createReportingWriter<Value extends object>(
  context: WriterContext,
  write: (batch: Placed<Value>[]) => Promise<void>,
): BatchWriter<Value> {
  return createBatchWriter(write, ({ at, value }, error) => {
    context.note('problem', at, refusalOf(error) + openingOf(value));
  });
}

/** The store names a place in the batch, which means nothing to the file's owner. */
function refusalOf(error: MemoryError): string {
  if (error.code === 'ID_CONFLICT') {
    return 'another message is stored under this id; if this file numbers its own, pass --id-prefix, or else --on-conflict skip or replace';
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
