import type { ExportRecord, MemoryError, MessageInput, RememberOptions, Warning } from '@verbatim-memory/core';
import { type BatchWriter, createBatchWriter, type Placed, withPruningLast } from '../batch-writer.ts';
import { quote } from '../describe.ts';
import type { MessageEntry } from '../entry.ts';
import type { Terms } from './options.ts';
import type { OpenFile } from './read-files.ts';
import type { ImportReport } from './report.ts';
import type { Target } from './targets.ts';

export interface WriterContext extends Target, Pick<OpenFile, 'note' | 'terms'> {
  report: ImportReport;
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

export function createMessageWriter(context: WriterContext, options: RememberOptions): BatchWriter<MessageInput> {
  return createReportingWriter(context, (batch) => writeMessages(context, batch, options));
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
  context.tally.stored += fresh.length;
  report.skipped.duplicate += stored.length - fresh.length;
  for (const { reason, why, index } of skipped) {
    if (reason === 'forgotten') context.onForgotten?.(batch[index] as Placed<MessageInput>);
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
  const writer = createReportingWriter<ExportRecord>(context, async (batch) => {
    if (report.dryRun) return writeMessages(context, messagesAmong(batch), { gate: false, onConflict: 'skip' });
    const result = await scope.import(batch.map(({ value }) => value));
    report.stored += result.stored;
    context.tally.stored += result.stored;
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
    context.note('problem', at, refusalOf(error, context.terms) + openingOf(value));
  });
}

/** The store names a place in the batch, which means nothing to the file's owner. */
function refusalOf(error: MemoryError, { option, problem }: Terms): string {
  if (error.code === 'ID_CONFLICT') {
    return `another message is stored under this id; if this file numbers its own, pass ${option('idPrefix')}, or else ${option('onConflict')} skip or replace`;
  }
  const { field } = error;
  if (field === undefined) return error.message;
  const [, ...path] = field.split('.');
  return `${path.join('.') || 'the record'} ${problem(field, error)}`;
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
