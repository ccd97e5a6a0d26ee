import { readJsonDocument } from './json-document.ts';
import { readJsonLines } from './json-lines.ts';
import type { JsonRecord } from './json-record.ts';

const HEAD_LENGTH = 4096;

/** An array, or an object that goes on past its first line. */
const DOCUMENT = /^\s*(\[\s*([{[\]]|$)|\{[^\r\n]*(\[[ \t]*[\r\n]|[\r\n]\s*"))/;

/** Reads JSON or JSON Lines, whatever the file is called. Only the second can go on after a syntax error. */
export async function* readJson(chunks: AsyncIterable<string>): AsyncGenerator<JsonRecord> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head = '';
  while (head.length < HEAD_LENGTH) {
    const next = await iterator.next();
    if (next.done) break;
    head += next.value;
  }

  async function* all(): AsyncGenerator<string> {
    yield head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }

  try {
    yield* DOCUMENT.test(head.slice(0, HEAD_LENGTH)) ? readJsonDocument(all()) : readJsonLines(all());
  } finally {
    await iterator.return?.();
  }
}
