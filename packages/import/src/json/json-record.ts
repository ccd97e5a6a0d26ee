/** Where in a file something was found. */
export interface Position {
  /** Counts from 1. */
  line: number;
  /** Its place in a JSON array, which a minified file needs beside the line. */
  item?: number;
}

export interface JsonValueRecord extends Position {
  value: unknown;
  /** Roughly how much of the file it took. */
  size: number;
}

export interface JsonFault extends Position {
  problem: string;
  /** Set where the JSON is good as far as it was read: the file ends in the middle of it, or it is past a limit. */
  cause?: 'cutOff' | 'limit';
}

export type JsonRecord = JsonValueRecord | JsonFault;

/** One line, or one conversation, is held in memory whole. */
export const MAX_RECORD_SIZE: number = 128 * 1024 * 1024;
export const TOO_LONG = 'this record is over 128 MB; split it into one message a line';
export const CUT_OFF = 'the file is cut off in the middle of its JSON; copy or download it again';
