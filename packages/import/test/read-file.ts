import { type ReadBytesOptions, readBytes, readPath } from '../src/index.ts';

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

/** What import finds at a path, file by file. */
export async function readAll(path: string, options = {}) {
  const files = [];
  for await (const file of readPath(path, options)) {
    const entries = await Array.fromAsync(file.entries);
    files.push({ ...file, entries, contents: entries.flatMap((entry) => entry.message?.content ?? []) });
  }
  return files;
}
