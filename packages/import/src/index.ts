export { type Entry, FORMATS, type FormatName, type Omission } from './entry.ts';
export { importFiles } from './importing/import-files.ts';
export type { ImportOptions, ImportSource, Terms } from './importing/options.ts';
export type { Finding, ImportReport } from './importing/report.ts';
export type { Position } from './json/json-record.ts';
export type { ReadBytesOptions, ReadOptions } from './options.ts';
export { type Bytes, readBytes } from './read-bytes.ts';
export { type FoundFile, readPath } from './read-path.ts';
