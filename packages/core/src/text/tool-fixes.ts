import { isRecord } from '../base/fields.ts';
import { redactSecrets } from './secrets/secrets.ts';

/** A tool call that has ended. */
export interface ToolResult {
  id: string;
  name: string;
  input: unknown;
  output: string;
  isError: boolean;
}

interface Failure {
  id: string;
  name: string;
  call: string;
  error: string;
  /** How many more results may bring its fix. */
  patience: number;
}

/** In characters. */
const LONGEST = { call: 300, value: 120, error: 500, read: 20_000 };
export const LONGEST_FIX: number = 2 * LONGEST.call + LONGEST.error + 50;
const MOST_ERROR_LINES = 4;
const RESULTS_AWAITED = 6;
/** A call that has this share of a failed one's words is another try at the same thing. */
const SAME_ATTEMPT = 0.4;
const EXIT_STATUS = /^Exit code:? \d+\s*/;
const TELLING =
  /error|exception|fatal|panic|fail|invalid|unknown|unrecogni|unexpected|missing|denied|refused|cannot|can't|could not|unable|\bnot\b|no such|timed? ?out|warn|\bERR\b/i;

/** At most this much of a text, cut between words. Secrets go first, since half of one would not be recognised. */
export function cutToSize(text: string, length: number): string {
  const safe = redactSecrets(text.slice(0, length + LONGEST.read)).trim();
  if (safe.length <= length) return safe;
  const lastSpace = safe.lastIndexOf(' ', length);
  return `${safe.slice(0, lastSpace > length / 2 ? lastSpace : length).toWellFormed()} …`;
}

/** A shell's command line, or else the tool's name and its arguments. */
export function describeCall({ name, input }: Pick<ToolResult, 'name' | 'input'>): string {
  const fields = isRecord(input) ? input : { input };
  const command = fields.command ?? fields.cmd;
  if (typeof command === 'string' || Array.isArray(command))
    return cutToSize([command].flat().join(' '), LONGEST.call).replace(/\s+/g, ' ');
  const parts = Object.entries(fields).map(([key, value]) =>
    cutToSize(`${key}: ${JSON.stringify(value)}`, LONGEST.value),
  );
  return cutToSize(`${name} ${parts.join(', ')}`, LONGEST.call);
}

/** The lines that say what went wrong. A command prints much else, while a tool's own error is all about that. */
export function tellingLines(output: string): string {
  const isLong = output.length > 2 * LONGEST.read;
  const ends = isLong ? `${output.slice(0, LONGEST.read)}\n${output.slice(-LONGEST.read)}` : output;
  const lines = new Set(
    redactSecrets(ends.replace(EXIT_STATUS, ''))
      .split('\n')
      .map((line) => line.trim()),
  );
  const telling = [...lines].filter((line) => (EXIT_STATUS.test(output) ? TELLING.test(line) : line !== ''));
  return cutToSize(telling.slice(0, MOST_ERROR_LINES).join('\n'), LONGEST.error);
}

/** Pairs each failed call with the changed call that then worked. */
export class FixFinder {
  #failures: Failure[] = [];

  /** Given one turn's results in order, gives the text to keep when one of them is a fix, and the failed call's id. */
  read(result: ToolResult): { id: string; text: string } | undefined {
    const { id, name, isError } = result;
    this.#failures = this.#failures.filter((failure) => failure.patience-- > 0);
    if (!isError && !this.#failures.some((failure) => failure.name === name)) return undefined;
    const call = describeCall(result);
    if (isError) {
      const error = tellingLines(result.output);
      if (error !== '') this.#failures.push({ id, name, call, error, patience: RESULTS_AWAITED });
      return undefined;
    }
    const mended = this.#failures.filter((failure) => failure.name === name && isRetry(failure.call, call));
    this.#failures = this.#failures.filter((failure) => !mended.includes(failure));
    // The same call working later shows only that something else was changed.
    const first = mended.find((failure) => failure.call !== call);
    return first && { id: first.id, text: `Failed: ${first.call}\nError: ${first.error}\nThen worked: ${call}` };
  }
}

function isRetry(failed: string, later: string): boolean {
  // Every path of a project starts alike, so only its last part counts.
  const wordsOf = (call: string): Set<string> => new Set(call.replace(/[^\s/]*\//g, '').match(/[\p{L}\p{N}_]{2,}/gu));
  const [before, after] = [wordsOf(failed), wordsOf(later)];
  return [...before].filter((word) => after.has(word)).length >= SAME_ATTEMPT * before.size;
}

/** The error in a text that `FixFinder` made. */
export const errorIn = (text: string): string | undefined => /^Failed: .*\nError: (.*)/.exec(text)?.[1];
