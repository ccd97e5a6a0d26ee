import { Tokenizer, TokenType } from '@streamparser/json';
import { CUT_OFF, type JsonRecord, MAX_RECORD_SIZE, type Position, TOO_LONG } from './json-record.ts';

/**
 * Gives each item of a top-level array, or each top-level object, as soon as it is complete. The tokenizer only finds
 * where items start and end: its own strings lose U+FEFF, and with `JSON.parse` a missing comma costs just one item.
 */
export async function* readJsonDocument(
  chunks: AsyncIterable<string>,
  maxSize: number = MAX_RECORD_SIZE,
): AsyncGenerator<JsonRecord> {
  const tokenizer = new Tokenizer({ separator: '\n' });
  const bytes = new HeldBytes();
  const complete: JsonRecord[] = [];
  let line = 1;
  /** How many items the top-level array has begun, while inside one. */
  let items: number | undefined;
  let open: { at: Position; offset: number; depth: number } | undefined;

  tokenizer.onToken = ({ token, value, offset }) => {
    if (token === TokenType.SEPARATOR) line += 1;
    else if (open) {
      if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) open.depth += 1;
      if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) open.depth -= 1;
      if (open.depth > 0) return;
      complete.push(parseItem(bytes.take(open.offset, offset + 1), open.at));
      open = undefined;
    } else if (token === TokenType.LEFT_BRACKET) items = 0;
    else if (token === TokenType.RIGHT_BRACKET) items = undefined;
    else if (token !== TokenType.COMMA) {
      const at = items === undefined ? { line } : { line, item: ++items };
      if (token === TokenType.LEFT_BRACE) open = { at, offset, depth: 1 };
      else {
        bytes.take(offset, offset);
        complete.push({ ...at, value, size: String(value).length });
      }
    }
  };

  for await (const chunk of chunks) {
    try {
      tokenizer.write(bytes.add(chunk));
    } catch {
      yield* complete;
      yield { line, problem: 'this is not valid JSON, so the rest of the file was not read; mend it and import again' };
      return;
    }
    yield* complete.splice(0);
    if (bytes.length > maxSize) {
      yield { ...(open?.at ?? { line }), problem: `${TOO_LONG} (the rest of the file was not read)`, cause: 'limit' };
      return;
    }
  }
  if (open || items !== undefined) {
    yield { line, problem: CUT_OFF, cause: 'cutOff' };
  }
}

function parseItem(text: string, at: Position): JsonRecord {
  try {
    return { ...at, value: JSON.parse(text), size: text.length };
  } catch {
    return { ...at, problem: 'the object that starts here is not valid JSON; mend or remove it' };
  }
}

/** The part of the stream that no item has taken yet. */
class HeldBytes {
  length = 0;
  #start = 0;
  #pieces: Buffer[] = [];

  add(text: string): Buffer {
    const piece = Buffer.from(text);
    this.#pieces.push(piece);
    this.length += piece.length;
    return piece;
  }

  /** Offsets count from the start of the stream. All before `to` is let go. */
  take(from: number, to: number): string {
    const held = (this.#pieces.length === 1 && this.#pieces[0]) || Buffer.concat(this.#pieces);
    const rest = held.subarray(to - this.#start);
    const text = held.toString('utf8', from - this.#start, to - this.#start);
    this.#pieces = [rest];
    this.#start = to;
    this.length = rest.length;
    return text;
  }
}
