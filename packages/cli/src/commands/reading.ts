import { basename } from 'node:path';
import type { FormatName, ImportOptions, ImportSource, Terms } from '@verbatim-memory/import';
import { FORMATS } from '@verbatim-memory/import/internal/entry';
import { describeFinding } from '@verbatim-memory/import/internal/importing/report';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { problemWith } from '../flag-errors.ts';
import { printError, printWarning } from '../terminal/output.ts';
import { megabytes, percent } from '../terminal/progress.ts';
import type { CommandSettings } from './shared.ts';

/** For the commands that read logs. */
export interface ReadingFlags {
  format?: FormatName;
  redact: boolean;
  dateOrder?: 'dmy' | 'mdy';
  encoding?: string;
}

const FLAG_TERMS: Terms = {
  option: (name) => `--${name.replace(/Id$/, '').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
  problem: problemWith,
};

export function addReadingFlags(command: Command): Command {
  return command
    .argument('[paths...]', 'files, folders or zip archives; standard input when left out')
    .addOption(new Option('--format <format>', 'skip detection').choices(FORMATS))
    .addOption(new Option('--date-order <order>', 'how to read 01/02/2026').choices(['dmy', 'mdy']))
    .option('--encoding <name>', 'of files without a byte-order mark (default: utf-8)', encodingName)
    .option('--no-redact', 'keep API keys, tokens and passwords');
}

export function sourcesOf(paths: string[], verb: string): ImportSource[] {
  if (paths.length === 0 && process.stdin.isTTY)
    throw new Error(`There is nothing to ${verb}. Name a file or a folder.`);
  const named = paths.length > 0 ? paths : ['-'];
  return named.map((path) => (path === '-' ? { name: 'standard input', bytes: process.stdin } : path));
}

export function readingOf(
  { format, redact, dateOrder, encoding }: ReadingFlags,
  { timeZone }: CommandSettings,
): ImportOptions {
  return {
    format,
    redact,
    dateOrder,
    encoding,
    timeZone,
    terms: FLAG_TERMS,
    onFinding: (kind, finding) => (kind === 'problem' ? printError : printWarning)(describeFinding(finding)),
  };
}

export function amountRead({ name, size, bytes }: { name: string; size?: number; bytes: number }): string {
  const amount = size === undefined ? megabytes(bytes) : `${percent(bytes, size)} of ${megabytes(size)}`;
  return `${amount} of ${basename(name)}`;
}

function encodingName(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError('Use a name such as utf-16le, windows-1252 or shift_jis.');
  }
}
