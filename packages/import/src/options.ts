import { checkChoice, checkOptions, invalid } from '@verbatim-memory/core/internal';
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
  /** Reads the messages of several users, which are otherwise a problem. Store each under its entry's `userId`. */
  manyUsers?: boolean | undefined;
  /** Called as a file is read, with how many of its bytes have been. */
  onBytes?: ((bytes: number) => void) | undefined;
  /** Called for each file of a folder or an archive that is of a kind that was not asked for. */
  onPassedOver?: ((name: string) => void) | undefined;
}

export interface ReadBytesOptions extends ReadOptions {
  /** The file's name. One that ends in `.md` is read as notes, which a date in it dates; `.zst` is unpacked. */
  name?: string | undefined;
  /** Dates the notes that have no other date, in epoch milliseconds. */
  modifiedAt?: number | undefined;
}

const KEYS = ['format', 'encoding', 'timeZone', 'dateOrder', 'dateOrderName', 'manyUsers', 'onBytes', 'onPassedOver'];

export function checkReadOptions(options: ReadOptions, otherKeys: readonly string[] = []): void {
  checkOptions(options, 'options', [...KEYS, ...otherKeys]);
  const { format, encoding, timeZone, dateOrder, manyUsers } = options;
  if (format !== undefined) checkChoice(format, 'options.format', FORMATS);
  if (dateOrder !== undefined) checkChoice(dateOrder, 'options.dateOrder', ['dmy', 'mdy']);
  if (manyUsers !== undefined && typeof manyUsers !== 'boolean')
    throw invalid('options.manyUsers', 'must be true or false');
  if (timeZone !== undefined && !IANAZone.isValidZone(timeZone)) {
    throw invalid('options.timeZone', `must be a name such as Europe/Paris, not ${quote(timeZone)}`);
  }
  try {
    new TextDecoder(encoding);
  } catch {
    throw invalid('options.encoding', `must be a name such as windows-1252, not ${quote(encoding)}`);
  }
}
