import { withHead } from '../text-stream.ts';
import { readJsonDocument } from './json-document.ts';
import { readJsonLines } from './json-lines.ts';
import type { JsonRecord } from './json-record.ts';

/** An array, or an object that goes on past its first line. */
const DOCUMENT = /^\s*(\[\s*([{[\]]|$)|\{[^\r\n]*(\[[ \t]*[\r\n]|[\r\n]\s*"))/;

/** Reads JSON or JSON Lines, whatever the file is called. Only the second can go on after a syntax error. */
export function readJson(chunks: AsyncIterable<string>): AsyncGenerator<JsonRecord> {
  return withHead(chunks, (head, text) => (DOCUMENT.test(head) ? readJsonDocument(text) : readJsonLines(text)));
}
