import { parseObject } from './event.ts';
import { TranscriptFile } from './transcript-file.ts';

/** A turn's prompt lies behind all the output of its tools. */
export const TURN_BYTES: number = 4 * 1024 * 1024;

/** The records in a transcript's last bytes, the latest first. What cannot be read is left for storing to report. */
export function* recordsBackwards(path: string | undefined, bytes: number): Generator<Record<string, unknown>> {
  for (const line of tailOf(path, bytes).split('\n').reverse()) {
    const record = parseObject(line);
    if (record) yield record;
  }
}

function tailOf(path: string | undefined, bytes: number): string {
  try {
    return TranscriptFile.tail(path, bytes);
  } catch {
    return '';
  }
}
