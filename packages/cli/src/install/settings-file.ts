import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';

export interface SettingsText {
  /** Empty for a file that does not exist. */
  text: string;
  /** The byte order mark, if the file has one. */
  mark: string;
}

/** A new version, written beside the file and ready to take its place. */
export interface Draft {
  commit(): void;
  discard(): void;
}

export function readSettings(path: string): SettingsText {
  if (!statSync(path, { throwIfNoEntry: false })) return { text: '', mark: '' };
  const bytes = readFileSync(path);
  const text = bytes.toString();
  if (!bytes.equals(Buffer.from(text))) throw new Error('it is not UTF-8 text');
  return text.startsWith('\uFEFF') ? { text: text.slice(1), mark: '\uFEFF' } : { text, mark: '' };
}

/**
 * Keeps the file's mode and owner. A link, such as one into a dotfiles repository, stays a link.
 * write-file-atomic and atomically cannot hold a draft back, and put a write that was cut short in the file's place.
 */
export function draftSettings(path: string, { text, mark }: SettingsText): Draft {
  const target = followLinks(path);
  const stats = statSync(target, { throwIfNoEntry: false });
  // A rename would get past a file that was made read-only on purpose.
  if (stats) accessSync(target, constants.W_OK);
  mkdirSync(dirname(target), { recursive: true });
  const draft = `${target}.${process.pid}.tmp`;
  const discard = (): void => rmSync(draft, { force: true });
  try {
    writeFileSync(draft, mark + text, { mode: 0o600, flush: true });
    if (stats && process.getuid?.() === 0) chownSync(draft, stats.uid, stats.gid);
    if (stats) chmodSync(draft, stats.mode);
  } catch (error) {
    discard();
    throw error;
  }
  return { commit: () => renameSync(draft, target), discard };
}

/** Unlike `realpath`, this follows a link to a file that does not exist yet. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}
