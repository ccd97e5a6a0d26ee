import { MemoryError } from '@verbatim-memory/core';
import { IANAZone } from 'luxon';
import { quote } from './describe.ts';
import { FORMATS, type FormatName } from './entry.ts';

export interface ReadOptions {
  /** Skips detection. In a folder or an archive, `markdown` reads the notes instead of the JSON files. */
  format?: FormatName | undefined;
  /** Of text with no byte-order mark, such as `windows-1252`. Default `utf-8`. */
  encoding?: string | undefined;
  /** For times that name no offset: an IANA name such as `Europe/Paris`. Default `UTC`. */
  timeZone?: string | undefined;
  /** How to read 01/02/2026. Without it, such a date is a problem. */
  dateOrder?: 'dmy' | 'mdy' | undefined;
  /** What that problem calls `dateOrder`, if your users know it by another name. */
  dateOrderName?: string | undefined;
  /** Called as a file is read, with how many of its bytes have been. */
  onBytes?: ((bytes: number) => void) | undefined;
}

export interface ReadBytesOptions extends ReadOptions {
  /** The file's name. One that ends in `.md` is read as notes, and a date in it dates them. */
  name?: string | undefined;
  /** Dates the notes that have no other date, in epoch milliseconds. */
  modifiedAt?: number | undefined;
}

const KEYS = ['format', 'encoding', 'timeZone', 'dateOrder', 'dateOrderName', 'onBytes'];

export function checkReadOptions(options: ReadOptions, otherKeys: readonly string[] = []): void {
  const keys = [...KEYS, ...otherKeys];
  const unknown = Object.keys(options).find((key) => !keys.includes(key));
  if (unknown) throw invalid(unknown, `is not known; use ${keys.join(', ')}`);

  const { format, encoding, timeZone, dateOrder } = options;
  checkChoice('format', format, FORMATS);
  checkChoice('dateOrder', dateOrder, ['dmy', 'mdy']);
  if (timeZone !== undefined && !IANAZone.isValidZone(timeZone)) {
    throw invalid('timeZone', `must be a name such as Europe/Paris, not ${quote(timeZone)}`);
  }
  try {
    new TextDecoder(encoding);
  } catch {
    throw invalid('encoding', `must be a name such as windows-1252, not ${quote(encoding)}`);
  }
}

function checkChoice(key: string, value: string | undefined, choices: readonly string[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw invalid(key, `must be one of ${choices.join(', ')}, not ${quote(value)}`);
}

function invalid(key: string, problem: string): MemoryError {
  return new MemoryError('INVALID_INPUT', `options.${key} ${problem}.`);
}
