import { type ReadBytesOptions, readBytes } from '../src/index.ts';

interface Options extends ReadBytesOptions {
  chunkSize?: number;
}

/** What import finds in a file with this content, with no store involved. */
export async function readFile(content: string | Uint8Array, options: Options = {}) {
  const { chunkSize = 65_536, ...readOptions } = options;
  const bytes = Buffer.from(content);
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, index) =>
    bytes.subarray(index * chunkSize, (index + 1) * chunkSize),
  );
  const entries = await Array.fromAsync(readBytes(chunks, readOptions));
  const messages = entries.flatMap((entry) => (entry.kind === 'message' ? [entry.message] : []));
  return {
    entries,
    messages,
    format: entries.find((entry) => entry.kind === 'format')?.format,
    omitted: entries.find((entry) => entry.kind === 'omitted')?.counts,
    ids: messages.map(({ id }) => id),
    contents: messages.map(({ content }) => content),
    dates: messages.map(({ createdAt }) => createdAt && new Date(createdAt).toISOString()),
    problems: entries.flatMap((entry) => (entry.kind === 'problem' ? [{ ...entry.at, text: entry.text }] : [])),
  };
}
