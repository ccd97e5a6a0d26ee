const HEAD_LENGTH = 4096;

/** Shows `read` how a text begins, and then gives it the whole. */
export async function* withHead<Item>(
  chunks: AsyncIterable<string>,
  read: (head: string, whole: AsyncIterable<string>) => AsyncIterable<Item>,
): AsyncGenerator<Item> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head = '';
  while (head.length < HEAD_LENGTH) {
    const next = await iterator.next();
    if (next.done) break;
    head += next.value;
  }

  async function* whole(): AsyncGenerator<string> {
    yield head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }

  try {
    yield* read(head.slice(0, HEAD_LENGTH), whole());
  } finally {
    await iterator.return?.();
  }
}

/** Twice what one message may hold. */
const MAX_LINE_LENGTH = 8 * 1024 * 1024;

/** The lines that each chunk completes, without their line ends. */
export async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = '';
  for await (const chunk of chunks) {
    // A last carriage return waits, since a line feed may follow it.
    const lines = /[\r\n]/.test(chunk) ? (rest + chunk).split(/\r\n|\r(?!$)|\n/) : [rest + chunk];
    rest = lines.pop() ?? '';
    yield lines;
    if (rest.length > MAX_LINE_LENGTH) {
      throw new Error('a line is over 8 MB, so the rest of the file was not read; split it');
    }
  }
  if (rest !== '') yield [rest.replace(/\r$/, '')];
}
