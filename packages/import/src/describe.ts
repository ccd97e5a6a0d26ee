import { describeError } from '@verbatim-memory/core/internal';

/** A value as it appears in a one-line message. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > 60 ? `${text.slice(0, 58).toWellFormed()}…` : text;
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'no such file or folder; check the path',
  ENOTDIR: 'no such file or folder; check the path',
  EISDIR: 'this is a folder; name a file',
  EACCES: 'permission denied; check who may read and write it',
  ENOSPC: 'the disk is full; free some space',
};

export function describeFileError(error: unknown): string {
  const code = String((error as NodeJS.ErrnoException | undefined)?.code);
  if (/^Z(STD)?_/.test(code)) return `its compressed data is damaged (${describeError(error)}); copy it again`;
  return FILE_PROBLEMS[code] ?? describeError(error);
}
