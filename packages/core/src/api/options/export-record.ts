import { CATEGORIES } from '../../base/categories.ts';
import { MemoryError } from '../../base/errors.ts';
import { checkChoice, checkInteger, checkLabel, checkOptions, invalid, isRecord, optional } from '../../base/fields.ts';
import type { ExportedVerdict, Label } from '../../base/types/transfer.ts';
import { EXPORT_VERSION } from '../../transfer/export.ts';
import type { CheckedRecord } from '../../transfer/import.ts';
import { checkDate } from './dates.ts';
import { checkMessage } from './message.ts';

/** Checks an array whole, before any of it is stored. A stream, which may have any length, is checked as it is read. */
export async function* checkExportRecords(records: unknown): AsyncGenerator<CheckedRecord> {
  if (typeof records !== 'object' || !records || !(Symbol.iterator in records || Symbol.asyncIterator in records)) {
    throw invalid('records', 'must be an iterable of the records that export() gives');
  }
  if (Array.isArray(records)) return yield* Array.from(records, checkExportRecord);
  let index = 0;
  for await (const value of records as AsyncIterable<unknown>) yield checkExportRecord(value, index++);
}

function checkExportRecord(value: unknown, index: number): CheckedRecord {
  const name = `records[${index}]`;
  if (!isRecord(value)) throw invalid(name, 'must be an object');
  const { type, ...fields } = value;
  switch (checkChoice(type, `${name}.type`, ['header', 'forgotten', 'message', 'verdict'])) {
    case 'header':
      if (checkInteger(fields.version, `${name}.version`) <= EXPORT_VERSION) {
        return { type: 'header', prunedUntil: optional(fields.prunedUntil, `${name}.prunedUntil`, checkDate) };
      }
      throw new MemoryError(
        'STORE_TOO_NEW',
        `This export has version ${fields.version}, and this release reads up to ${EXPORT_VERSION}. Upgrade to import it.`,
      );
    case 'forgotten':
      return { type: 'forgotten', id: checkLabel(fields.id, `${name}.id`) };
    case 'message': {
      const { labels, ...message } = fields;
      const draft = checkMessage(message, name, index);
      if (labels !== undefined) draft.labels = checkExtractorLabels(labels, `${name}.labels`, draft.content.length);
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

function checkExtractorLabels(value: unknown, name: string, length: number): Label[] {
  if (!Array.isArray(value)) throw invalid(name, 'must be an array');
  return value.map((item: unknown, index) => {
    const { category, ...span } = checkOptions(item, `${name}[${index}]`, ['start', 'end', 'category']);
    return {
      ...checkSpan(span, `${name}[${index}]`, length),
      category: checkChoice(category, `${name}[${index}].category`, CATEGORIES),
    };
  });
}

function checkStatementPlace(value: unknown, name: string): ExportedVerdict['earlier'] {
  const { id, ...span } = checkOptions(value, name, ['id', 'start', 'end']);
  return { id: checkLabel(id, `${name}.id`), ...checkSpan(span, name) };
}

function checkSpan(span: { start?: unknown; end?: unknown }, name: string, length?: number): Omit<Label, 'category'> {
  const end = checkInteger(span.end, `${name}.end`, length);
  const { start } = span;
  if (typeof start === 'number' && Number.isInteger(start) && start >= 0 && start < end) return { start, end };
  throw invalid(`${name}.start`, 'must be a whole number from 0, and less than end');
}
