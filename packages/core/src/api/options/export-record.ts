import { CATEGORIES } from '../../base/categories.ts';
import { checkDate } from '../../base/date-fields.ts';
import { MemoryError } from '../../base/errors.ts';
import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkLabel,
  checkOptions,
  invalid,
  isRecord,
  optional,
} from '../../base/fields.ts';
import type { Span } from '../../base/spans.ts';
import type { ExportedVerdict, Label, Mark } from '../../base/types/transfer.ts';
import { checkDecided, checkKindAndSubject } from '../../statements/labels.ts';
import { EXPORT_VERSION } from '../../transfer/export.ts';
import type { CheckedRecord } from '../../transfer/import.ts';
import type { Draft } from '../../write/draft.ts';
import { checkMessage } from './message.ts';

/** Checks an array whole, before any of it is stored. A stream, which may have any length, is checked as it is read. */
export async function* checkExportRecords(records: unknown): AsyncGenerator<CheckedRecord> {
  if (typeof records !== 'object' || !records || !(Symbol.iterator in records || Symbol.asyncIterator in records)) {
    throw invalid('records', 'must be an iterable of the records that export() gives');
  }
  let index = 0;
  let version = EXPORT_VERSION;
  const check = (value: unknown): CheckedRecord => {
    const record = checkExportRecord(value, index++);
    if (record.type === 'header') version = record.version;
    if (record.type === 'message' && version === 1) markImportedNote(record.draft);
    return record;
  };
  if (Array.isArray(records)) return yield* Array.from(records, check);
  for await (const value of records as AsyncIterable<unknown>) yield check(value);
}

/** In version 1, a note from a Markdown file may show only in its ids. */
function markImportedNote(draft: Draft): void {
  if (draft.id.startsWith('note-') && draft.sessionId?.startsWith('notes-')) draft.origin ??= 'note';
}

function checkExportRecord(value: unknown, index: number): CheckedRecord {
  const name = `records[${index}]`;
  if (!isRecord(value)) throw invalid(name, 'must be an object');
  const { type, ...fields } = value;
  switch (checkChoice(type, `${name}.type`, ['header', 'forgotten', 'message', 'verdict'])) {
    case 'header':
      if (checkInteger(fields.version, `${name}.version`) <= EXPORT_VERSION) {
        return {
          type: 'header',
          version: fields.version as number,
          prunedUntil: optional(fields.prunedUntil, `${name}.prunedUntil`, checkDate),
        };
      }
      throw new MemoryError(
        'STORE_TOO_NEW',
        `This export has version ${fields.version}, and this release reads up to ${EXPORT_VERSION}. Upgrade to import it.`,
      );
    case 'forgotten':
      return { type: 'forgotten', id: checkLabel(fields.id, `${name}.id`) };
    case 'message': {
      const { labels, marks, erased, ...message } = fields;
      const draft = checkMessage(message, name, index);
      const { length } = draft.content;
      draft.labels = checkEach(labels, `${name}.labels`, (item, field) =>
        checkMark(item, field, length, ['kind', 'subject']),
      );
      draft.marks = checkEach(marks, `${name}.marks`, (item, field) =>
        checkMark(item, field, length, ['status', 'borrowed']),
      );
      draft.erased = checkEach(erased, `${name}.erased`, (item, field) =>
        checkSpan(checkOptions(item, field, ['start', 'end']), field),
      );
      return { type: 'message', draft };
    }
    case 'verdict':
      return {
        type: 'verdict',
        earlier: checkStatementPlace(fields.earlier, `${name}.earlier`),
        later: checkStatementPlace(fields.later, `${name}.later`),
        verdict: checkChoice(fields.verdict, `${name}.verdict`, ['replaced', 'both']),
      };
  }
}

function checkEach<Item>(
  value: unknown,
  name: string,
  check: (item: unknown, name: string) => Item,
): Item[] | undefined {
  if (value !== undefined && !Array.isArray(value)) throw invalid(name, 'must be an array');
  return value?.map((item: unknown, index) => check(item, `${name}[${index}]`));
}

/** Only the person's marks may have a status. */
function checkMark(value: unknown, name: string, length: number, more: (keyof Mark | keyof Label)[]): Mark & Label {
  const given = checkOptions(value, name, ['start', 'end', 'category', 'profile', 'private', 'until', ...more]);
  const category = checkChoice(given.category, `${name}.category`, CATEGORIES);
  const mark: Mark = { ...checkSpan(given, name, length), category, ...checkDecided(given, `${name}.`) };
  Object.assign(mark, checkKindAndSubject(given, `${name}.`));
  if (given.status !== undefined)
    mark.status = checkChoice(given.status, `${name}.status`, ['replaced', 'ended', 'withdrawn']);
  if (optional(given.borrowed, `${name}.borrowed`, checkBoolean)) mark.borrowed = true;
  if (mark.status === 'ended' && !mark.until)
    throw invalid(`${name}.until`, 'must be given for a statement that has ended');
  return mark;
}

function checkStatementPlace(value: unknown, name: string): ExportedVerdict['earlier'] {
  const { id, ...span } = checkOptions(value, name, ['id', 'start', 'end']);
  return { id: checkLabel(id, `${name}.id`), ...checkSpan(span, name) };
}

function checkSpan(span: { start?: unknown; end?: unknown }, name: string, length?: number): Span {
  const end = checkInteger(span.end, `${name}.end`, length);
  const { start } = span;
  if (typeof start === 'number' && Number.isInteger(start) && start >= 0 && start < end) return { start, end };
  throw invalid(`${name}.start`, 'must be a whole number from 0, and less than end');
}
