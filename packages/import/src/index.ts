export { type Entry, FORMATS, type FormatName, type Omission } from './entry.ts';
export type { Position } from './json/json-record.ts';
export type { ReadBytesOptions, ReadOptions } from './options.ts';
export { type Bytes, readBytes } from './read-bytes.ts';
export { type FoundFile, readPath } from './read-path.ts';
