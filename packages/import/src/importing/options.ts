import type { MemoryError, RememberOptions, StoredMessage } from '@verbatim-memory/core';
import { checkChoice, invalid } from '@verbatim-memory/core/internal';
import { checkReadOptions, type ReadOptions } from '../options.ts';
import type { Bytes } from '../read-bytes.ts';
import type { Finding } from './report.ts';

/** The path of a file, a folder or a zip archive, or one file's bytes. */
export type ImportSource = string | { name: string; bytes: Bytes };

/** How the findings name things, for users who do not call the library themselves. */
export interface Terms {
  /** What they know this option as. */
  option(name: keyof ImportOptions): string;
  /** What an error of the library's says of its field, with no full stop. */
  problem(field: string, error: MemoryError): string;
}

export interface ImportOptions extends Pick<ReadOptions, 'format' | 'encoding' | 'timeZone' | 'dateOrder'> {
  /** Whose memory gets it all. This or `byUser` is required. */
  userId?: string | undefined;
  /** Stores each message in the memory of the user that its file names. */
  byUser?: boolean | undefined;
  /** Takes the messages of several users for those of `userId`, as in a group chat. */
  mergeUsers?: boolean | undefined;
  /** The agent whose memory it is, for each user. */
  agentId?: string | undefined;
  /** Counts what would be stored, and stores nothing. */
  dryRun?: boolean | undefined;
  /** Stores only what is worth keeping. Default `false`. */
  gate?: boolean | undefined;
  /** `false` keeps API keys, tokens and passwords. */
  redact?: boolean | undefined;
  /** Pins the messages. */
  pin?: boolean | undefined;
  /** Leaves in memory the notes that a Markdown file no longer holds. */
  keepRemoved?: boolean | undefined;
  /**
   * What a Markdown file is known by from one import to the next, given its name, for files with no lasting path, such
   * as uploads. Default: its place in its repository.
   */
  notesKey?: ((file: string) => string) | undefined;
  /** For a known id with other text. Default: `error` where the file chooses its ids, and otherwise `skip`. */
  onConflict?: RememberOptions['onConflict'] | undefined;
  /** For messages that have no project. */
  project?: string | undefined;
  /** For messages that have no chat. */
  sessionId?: string | undefined;
  /** Goes in front of the ids that a file chooses. */
  idPrefix?: string | undefined;
  /** Told of each problem and warning as it is found. */
  onFinding?: ((kind: 'problem' | 'warning', finding: Finding) => void) | undefined;
  /** Told how many bytes of a file have been read, and how many messages stored in all. */
  onProgress?: ((progress: { name: string; size?: number; bytes: number; stored: number }) => void) | undefined;
  /** Told before the notes that a file no longer holds are deleted. */
  onRetiring?: ((file: string, notes: StoredMessage[]) => void) | undefined;
  /** For a program whose users know these options by other names. */
  terms?: Terms | undefined;
}

export const LIBRARY_TERMS: Terms = {
  option: (name) => name,
  problem: (field, { message }) => message.slice(field.length + 1, -1),
};

const SWITCHES = ['byUser', 'mergeUsers', 'dryRun', 'gate', 'redact', 'pin', 'keepRemoved'] as const;
const LABELS = ['userId', 'agentId', 'project', 'sessionId', 'idPrefix'];
const OTHERS = ['notesKey', 'onConflict', 'onFinding', 'onProgress', 'onRetiring', 'terms'];

export function checkImportOptions(options: ImportOptions): void {
  checkReadOptions(options, [...SWITCHES, ...LABELS, ...OTHERS]);
  for (const name of SWITCHES) {
    if (![true, false, undefined].includes(options[name])) throw invalid(`options.${name}`, 'must be true or false');
  }
  const { userId, byUser = false, mergeUsers, onConflict = 'skip' } = options;
  if (byUser === (userId !== undefined)) throw invalid('options', 'must have either userId or byUser, and not both');
  if (byUser && mergeUsers) throw invalid('options.mergeUsers', 'goes with userId, and not with byUser');
  checkChoice(onConflict, 'options.onConflict', ['error', 'skip', 'replace']);
}
