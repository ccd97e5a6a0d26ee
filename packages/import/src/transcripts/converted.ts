import { isRecord } from '@verbatim-memory/core/internal';
import { readDate } from '../dates.ts';
import type { ReaderContext, TranscriptFormat } from './reader.ts';
import { isRoleName, readRole } from './roles.ts';

/**
 * Lets the Claude Code reader take a transcript that a script has rewritten with other role names or epoch times.
 * That reader stays strict because the hooks use it, and they cannot afford to load the date libraries.
 */
export function acceptingConverted(format: TranscriptFormat): TranscriptFormat {
  return {
    recognises: (record) => format.recognises(withUsualRole(record)),
    createReader(context) {
      const reader = format.createReader(context);
      return { read: (record) => reader.read(withUsualTime(withUsualRole(record), context)), end: () => reader.end() };
    },
  };
}

function withUsualRole(record: Record<string, unknown>): Record<string, unknown> {
  const role = isRoleName(record.type) ? readRole(record.type) : undefined;
  return role && isRecord(record.message) ? { ...record, type: role, message: { ...record.message, role } } : record;
}

function withUsualTime(record: Record<string, unknown>, { dates }: ReaderContext): Record<string, unknown> {
  const { timestamp } = record;
  const isConverted =
    typeof timestamp === 'number' || (typeof timestamp === 'string' && /^\s*\d[^Z]*$/.test(timestamp));
  return isConverted ? { ...record, timestamp: new Date(readDate(timestamp, dates)).toISOString() } : record;
}
