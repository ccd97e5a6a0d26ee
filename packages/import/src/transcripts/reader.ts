import type { MessageInput } from '@verbatim-memory/core';
import type { DateReading } from '../dates.ts';
import type { MessageSource, Omission } from '../entry.ts';

export type ReadMessage = MessageInput & MessageSource;

/** Turns the parsed records of one file, given in order, into what the person and the assistant said. */
export interface TranscriptReader {
  /**
   * The messages that this record completes. Ids are the same on every reading.
   * Throws an Error that says what is wrong with a record it cannot read, and can then go on with the next.
   */
  read(record: Record<string, unknown>): ReadMessage[];
  /** What was held back for records that never came. */
  end(): ReadMessage[];
}

export interface ReaderContext {
  dates: DateReading;
  /** Its name is empty if it has none. */
  file: { name: string; modifiedAt: number | undefined };
  /** Epoch milliseconds, or `undefined` for a blank. Passed in, since a hook cannot afford the date libraries. */
  readTime(value: unknown): number | undefined;
  /** Says what is wrong with one message of a record whose other messages are good. */
  report(problem: string): void;
  /** Counts what is left out on purpose. */
  omit(reason: Omission, count?: number): void;
}

export interface TranscriptFormat {
  /** Whether this record could only have come from this format. */
  recognises(record: Record<string, unknown>): boolean;
  createReader(context: ReaderContext): TranscriptReader;
}
