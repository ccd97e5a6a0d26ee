import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { digest } from '@verbatim-memory/import/internal/digest';

export interface FileLine {
  start: number;
  /** Just past the line break. */
  end: number;
  /** `undefined` for a line too long to hold. */
  text: string | undefined;
  /** False for a last line with no line break, which may be half written. */
  terminated: boolean;
}

const CHUNK_BYTES = 256 * 1024;
const MAX_LINE_BYTES = 64 * 1024 * 1024;
/** Lines end in much the same boilerplate, so a fingerprint must reach well back. */
const FINGERPRINT_BYTES = 4096;
const LINE_FEED = 10;

/** A transcript as long as it was when opened. A chat has no file until its first line, so a missing one is empty. */
export class TranscriptFile {
  readonly size: number = 0;
  readonly #descriptor: number | undefined;

  constructor(path: string | undefined) {
    const stats = path === undefined ? undefined : statSync(path, { throwIfNoEntry: false });
    if (path === undefined || stats === undefined) return;
    // Opening a pipe would block the whole process, deadline included.
    if (!stats.isFile()) throw new Error(`The transcript ${path} is not a regular file.`);
    this.#descriptor = openSync(path, 'r');
    this.size = stats.size;
  }

  /** The file's last bytes as text. Its first line may be cut. */
  static tail(path: string | undefined, bytes: number): string {
    const file = new TranscriptFile(path);
    try {
      return file.text(Math.max(0, file.size - bytes), file.size);
    } finally {
      file.close();
    }
  }

  text(from: number, to: number): string {
    return this.#read(from, to).toString();
  }

  /** Changes when the file is rewritten or cut short before `offset`. */
  fingerprint(offset: number): string {
    if (offset === 0) return '';
    return digest(16, this.#read(Math.max(0, offset - FINGERPRINT_BYTES), offset).toString('latin1'));
  }

  *lines(from: number): Generator<FileLine> {
    let start = from;
    let parts: Buffer[] = [];
    const take = (end: number, terminated: boolean): FileLine => {
      const text = end - start > MAX_LINE_BYTES ? undefined : Buffer.concat(parts).toString();
      const line = { start, end, text, terminated };
      start = end;
      parts = [];
      return line;
    };

    let position = from;
    while (position < this.size) {
      let chunk = this.#read(position, Math.min(position + CHUNK_BYTES, this.size));
      if (chunk.length === 0) break;
      for (let at = chunk.indexOf(LINE_FEED); at !== -1; at = chunk.indexOf(LINE_FEED)) {
        parts.push(chunk.subarray(0, at));
        chunk = chunk.subarray(at + 1);
        position += at + 1;
        yield take(position, true);
      }
      position += chunk.length;
      if (position - start <= MAX_LINE_BYTES) parts.push(chunk);
    }
    if (start < position) yield take(position, false);
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
  }

  #read(from: number, to: number): Buffer {
    if (this.#descriptor === undefined) return Buffer.alloc(0);
    const buffer = Buffer.allocUnsafe(to - from);
    return buffer.subarray(0, readSync(this.#descriptor, buffer, 0, buffer.length, from));
  }
}
