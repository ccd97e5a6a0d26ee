import { JSONParser } from '@streamparser/json';
import { CUT_OFF, type JsonRecord, MAX_RECORD_SIZE, TOO_LONG } from './json-record.ts';

/** Not `readline`, which has no limit on a line and also breaks at U+2028, a character that JSON text may hold. */
export async function* readJsonLines(
  chunks: AsyncIterable<string>,
  maxSize: number = MAX_RECORD_SIZE,
): AsyncGenerator<JsonRecord> {
  let line = 1;
  let text = '';
  let size = 0;
  let afterReturn = false;

  function* finishLine(isLast: boolean): Generator<JsonRecord> {
    if (size > maxSize) yield { line, problem: TOO_LONG, cause: 'limit' };
    else yield* parseLine(text.trim(), line, isLast);
    line += 1;
    text = '';
    size = 0;
  }

  for await (const chunk of chunks) {
    if (chunk === '') continue;
    const pieces = (afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk).split(/\r\n|\r|\n/);
    afterReturn = chunk.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) yield* finishLine(false);
      size += piece.length;
      text = size > maxSize ? '' : text + piece;
    }
  }
  yield* finishLine(true);
}

function parseLine(text: string, line: number, isLast: boolean): JsonRecord[] {
  if (text === '') return [];
  let value: unknown;
  try {
    value = JSON.parse(text.endsWith(',') ? text.slice(0, -1) : text);
  } catch {
    if (isLast && isUnfinished(text)) return [{ line, problem: CUT_OFF, cause: 'cutOff' }];
    // The parser's own message quotes the line, which may hold a secret.
    return [{ line, problem: 'this is not valid JSON; mend or remove the line' }];
  }
  if (!Array.isArray(value)) return [{ line, value, size: text.length }];
  return value.map((item, index, items) => ({ line, item: index + 1, value: item, size: text.length / items.length }));
}

/** Whether this is the start of an object or an array, with no mistake so far. */
function isUnfinished(text: string): boolean {
  try {
    new JSONParser({ paths: [], keepStack: false, stringBufferSize: 65_536 }).write(text);
    return /^[{[]/.test(text);
  } catch {
    return false;
  }
}
