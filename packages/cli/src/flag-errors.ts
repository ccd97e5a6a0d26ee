import { MemoryError } from '@verbatim-memory/core';
import { describeError } from '@verbatim-memory/core/internal';

/** The library's arguments that hold the values of flags. */
const HOLDERS = new Set(['message', 'options', 'scope', 'where']);

/** What a person knows each field as. Any other that comes in a holder is a flag of its own name. */
const NAMES = new Map([
  ['database', '--db'],
  ['userId', '--user'],
  ['agentId', '--agent'],
  ['timeZone', '--time-zone'],
  ['sessionId', '--session'],
  ['content', 'The message'],
  ['token', 'VERBATIM_TOKEN'],
  ['limit', '--limit'],
  ['order', '--order'],
  ['cursor', '--cursor'],
  ['category', '--category'],
]);

/** The library's errors name its options and functions, and here a person typed flags and commands. */
export function inFlagTerms(error: unknown): string {
  if (!MemoryError.isInstance(error)) return describeError(error);
  if (error.code === 'ID_CONFLICT') return 'Another message has this id. Choose another --id, or pass --replace.';
  const { field, message } = error;
  if (field === undefined || !message.startsWith(field)) return message;
  return `${nameOf(field)} ${problemWith(field, error)}.`;
}

/** What an error says of its field, with no full stop, and with a command in place of any function. */
export function problemWith(field: string, { code, message }: MemoryError): string {
  const isLongMessage = code === 'TOO_LARGE' && field.endsWith('.content');
  if (isLongMessage) return 'is over 4 MiB; split it, or shorten it with `verbatim fit`';
  const problem = message.slice(field.length + 1, -1);
  return field === 'cursor' ? problem.replace(/(\w+)\(\)/, '`verbatim $1`') : problem;
}

function nameOf(field: string): string {
  if (/^(?:scope\.)?shared\b/.test(field)) return '--shared';
  const parts = field.split('.');
  const start = parts.findIndex((part) => !HOLDERS.has(part));
  if (start === -1) return field;
  const path = parts.slice(start).join('.');
  return NAMES.get(path) ?? (start > 0 ? `--${path}` : field);
}
