import type { ExportRecord, MessageInput } from '@verbatim-memory/core';
import type { Position } from './json/json-record.ts';

/** The names of the formats that can be read. */
export const FORMATS = [
  'verbatim',
  'claude-code',
  'codex',
  'gemini',
  'cursor',
  'chatgpt',
  'claude-ai',
  'open-webui',
  'mem0',
  'specstory',
  'plain',
  'markdown',
  'memories',
] as const;

export type FormatName = (typeof FORMATS)[number];

/** What reading one file gives, in order. An empty file gives nothing. */
export type Entry = FormatEntry | UnknownEntry | MessageEntry | RecordEntry | FindingEntry | OmittedEntry;

/**
 * Why something was left out on purpose.
 *
 * - `private`: a text that had a passage between `<private>` tags.
 * - `doNotRemember`: a message of a chat that was marked so.
 * - `optedOut`: a message of a project that has opted out.
 * - `branch`: a message that was edited or regenerated away.
 * - `attachment`: a file or an image whose text the export does not hold.
 * - `artifact`: a document or a program that Claude.ai wrote beside a reply.
 * - `expired`: a memory of Mem0's whose expiration date has passed.
 * - `clutter`: a record that holds nobody's words, such as a tool call or a host's notice.
 */
export type Omission =
  'private' | 'doNotRemember' | 'optedOut' | 'branch' | 'attachment' | 'artifact' | 'expired' | 'clutter';

interface OmittedEntry {
  /** Comes last, if anything was left out on purpose. */
  kind: 'omitted';
  /** How many of each kind. */
  counts: Partial<Record<Omission, number>>;
}

interface FormatEntry {
  /** Comes before any message or record. */
  kind: 'format';
  /** The format that was given or detected. */
  format: FormatName;
}

interface UnknownEntry {
  /** The file is in no known format, and nothing follows. */
  kind: 'unknown';
  /** The first place where it is not valid JSON, if there is one. */
  syntaxError: Position | undefined;
}

/** What a file says of a message beside what is stored. */
export interface MessageSource {
  /** Whose message it is, if the file says. */
  userId?: string | undefined;
  /** The file chose the message's id, so another file may use the same for other words. */
  hasOwnId?: boolean | undefined;
  /** The ids that it has in a memory that was given this file in the `plain` format. */
  plainIds?: string[] | undefined;
}

export interface MessageEntry extends MessageSource {
  /** Something that a person or an assistant said. */
  kind: 'message';
  /** Where the record that completed it is. */
  at: Position;
  /** For `scope.remember`. Its id is the same on every reading, and its secrets are not redacted. */
  message: MessageInput;
}

interface RecordEntry {
  /** A line of a Verbatim export. */
  kind: 'record';
  /** Where the line is. */
  at: Position;
  /** For `scope.import`, which checks it. */
  record: ExportRecord;
}

interface FindingEntry {
  /** A problem is something that could not be read. After either, reading goes on if it can. */
  kind: 'problem' | 'warning';
  /** Absent when it concerns the whole file. */
  at?: Position;
  /** What is wrong, and what to do about it. */
  text: string;
}
