import { appendFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeError } from '@verbatim-memory/core/internal';
import { parseObject } from './event.ts';

export interface LoggedError {
  at: string;
  hook: string;
  message: string;
}

/** Takes a problem that the hook carries on after. */
export type Report = (problem: unknown) => void;

const MAX_LOG_BYTES = 64 * 1024;
const MAX_MESSAGE_CHARACTERS = 400;

export function logPath(home: string): string {
  return join(home, 'hooks.log');
}

/** Never throws: there is nowhere left to report that. */
export function logError(home: string, hook: string, error: unknown): void {
  const message = describeError(error)
    .replace(/\p{Cc}+/gu, ' ')
    .slice(0, MAX_MESSAGE_CHARACTERS);
  const entry: LoggedError = { at: new Date().toISOString(), hook, message };
  const path = logPath(home);
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    appendFileSync(path, `${JSON.stringify(entry)}\n`, { mode: 0o600 });
    if (statSync(path).size <= MAX_LOG_BYTES) return;
    const newerHalf = readFileSync(path).subarray(-MAX_LOG_BYTES / 2);
    writeFileSync(path, newerHalf.subarray(newerHalf.indexOf('\n') + 1));
  } catch {
    process.stderr.write(`verbatim: ${message}\n`);
  }
}

/** Oldest first. */
export function readErrors(home: string): LoggedError[] {
  let text: string;
  try {
    text = readFileSync(logPath(home), 'utf8');
  } catch {
    return [];
  }
  return text.split('\n').flatMap((line) => {
    const { at, hook, message } = parseObject(line) ?? {};
    return typeof at === 'string' && typeof hook === 'string' && typeof message === 'string'
      ? [{ at, hook, message }]
      : [];
  });
}
