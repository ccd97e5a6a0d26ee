import { CATEGORIES, isCategory } from '../base/categories.ts';
import { withDeadline } from '../base/deadline.ts';
import { describeError } from '../base/errors.ts';
import { MAX_STATEMENTS } from '../base/limits.ts';
import type { Role, Warning } from '../base/types/messages.ts';
import type { Extractor } from '../base/types/plugins.ts';
import type { Label } from '../base/types/transfer.ts';
import type { Settings } from '../store/scope-context.ts';
import { checkDecided } from './labels.ts';

interface Extractable {
  role: Role;
  content: string;
  createdAt: number;
  /** The position in the caller's input, for warnings. */
  index: number;
}

interface Extraction {
  /** `undefined` leaves the message to the built-in classifier. */
  labels: Label[] | undefined;
  warnings: Warning[];
}

/** Few enough to stay under a provider's rate limit. */
const CONCURRENT_CALLS = 4;
/** Without this, an import would wait out the timeout of a dead model once for each message. */
const FAILURES_BEFORE_GIVING_UP = 8;

/** Asks the extractor, if there is one, for each message's statements. Never rejects: what fails becomes a warning. */
export async function extractLabels(
  settings: Settings,
  messages: readonly Extractable[],
): Promise<{ labels: (Label[] | undefined)[]; warnings: Warning[] }> {
  const { extractor, modelTimeout } = settings;
  if (extractor === undefined) return { labels: messages.map(() => undefined), warnings: [] };

  const extractions: Extraction[] = [];
  const waiting = messages.entries();
  let failuresInARow = 0;
  const work = async (): Promise<void> => {
    for (const [i, message] of waiting) {
      if (failuresInARow >= FAILURES_BEFORE_GIVING_UP) {
        extractions[i] = failed(message, `it was not asked, after ${FAILURES_BEFORE_GIVING_UP} failures in a row`);
        continue;
      }
      try {
        extractions[i] = await extractOne(extractor, modelTimeout, message);
        failuresInARow = 0;
      } catch (error) {
        extractions[i] = failed(message, describeError(error));
        failuresInARow++;
      }
    }
  };
  await Promise.all(Array.from({ length: CONCURRENT_CALLS }, work));
  return { labels: extractions.map(({ labels }) => labels), warnings: extractions.flatMap(({ warnings }) => warnings) };
}

function failed({ index }: Extractable, reason: string): Extraction {
  const message = `The extractor failed (${reason}), so the built-in classifier labelled this message.`;
  return { labels: undefined, warnings: [{ code: 'EXTRACTOR_FAILED', message, index }] };
}

async function extractOne(extractor: Extractor, timeout: number, message: Extractable): Promise<Extraction> {
  const { role, content, createdAt, index } = message;
  const answer: unknown = await withDeadline(timeout, undefined, (signal) =>
    extractor({ role, content, createdAt: new Date(createdAt) }, { signal }),
  );
  if (!Array.isArray(answer)) throw new Error('it must return an array of { quote, category }');

  const labels: Label[] = [];
  const warnings: Warning[] = [];
  const reject = (which: string, problem: string): void => {
    // The quote stays out of the warning, which is likely to be logged.
    warnings.push({ code: 'QUOTE_REJECTED', message: `The extractor's ${which} was rejected: ${problem}.`, index });
  };
  for (const [i, statement] of answer.slice(0, MAX_STATEMENTS).entries()) {
    const label = locate(statement, content);
    if (typeof label === 'string') reject(`statement ${i + 1}`, label);
    else if (!labels.some((other) => isSameLabel(other, label))) labels.push(label);
  }
  if (answer.length > MAX_STATEMENTS) {
    reject(`answer past statement ${MAX_STATEMENTS}`, 'a message holds no more than that');
  }
  // An answer with nothing usable in it is no evidence that the message is chatter.
  return { labels: answer.length > 0 && labels.length === 0 ? undefined : labels, warnings };
}

/** The label, or what is wrong with the statement. */
function locate(statement: unknown, content: string): Label | string {
  const { quote, category, ...labels } = (statement ?? {}) as Record<string, unknown>;
  const words = typeof quote === 'string' ? quote.trim() : '';
  if (words === '') return 'it has no quote';
  if (!isCategory(category)) return `its category is not one of ${CATEGORIES.join(', ')}`;
  const start = words.isWellFormed() ? content.indexOf(words) : -1;
  if (start < 0) return 'its quote is not in the message word for word';
  try {
    return { start, end: start + words.length, category, ...checkDecided(labels, 'its ') };
  } catch (error) {
    return describeError(error).slice(0, -1);
  }
}

function isSameLabel(a: Label, b: Label): boolean {
  return a.start === b.start && a.end === b.end && a.category === b.category;
}
