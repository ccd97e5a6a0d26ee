import type { Span } from '../base/spans.ts';
import { runPaced, type Steps } from '../base/steps.ts';
import type { Claim } from '../changes/detect/claim.ts';
import { loadDetector } from '../changes/link.ts';
import type { Classifier } from '../statements/classifier/classify.ts';
import { createStatementFinder, type Findings } from '../statements/find.ts';
import { categoryBits } from '../statements/shelves.ts';
import { writeStatements } from '../statements/stored.ts';
import { type Derived, type MessageRow, readList } from '../store/rows.ts';
import type { Settings } from '../store/scope-context.ts';
import { loadDateFinder } from '../text/dates/find.ts';
import { isHuge, prepareReading, readingOf, releaseReading } from '../text/message-reading.ts';
import { loadSentenceAnalyser } from './sentence-analysis.ts';

/**
 * Raise this with any change to terms, passages, token counts, the postings' layout, the classifier or the finding of
 * changes. Each scope is then rebuilt from its messages when it is next used.
 */
export const DERIVED_VERSION = 3;

export type PrimaryFields = Omit<MessageRow, keyof Derived>;

/** All that is worked out from one message by itself. The gate and the commit both go by it. */
export interface Analysed extends Findings {
  row: MessageRow;
  /** None where changes of mind are turned off. */
  claims: Claim[];
}

export type AnalysisSettings = Pick<Settings, 'timeZone' | 'changes'>;

/** Kept, since importing a module again costs as much as reading a message. */
let classifier: Promise<typeof import('../statements/classifier/built-in.ts')> | undefined;

/** Given all the texts that it will be used on, it loads only the date parser that they need. */
export async function loadAnalyser(
  { timeZone, changes }: AnalysisSettings,
  texts?: readonly string[],
  classify?: Classifier,
): Promise<(message: PrimaryFields) => Steps<Analysed>> {
  classifier ??= import('../statements/classifier/built-in.ts');
  const findStatements = createStatementFinder(await loadDateFinder(texts), classify ?? (await classifier).classify);
  const analyseSentences = await loadSentenceAnalyser();
  const detector = changes ? await loadDetector() : undefined;

  // It reads the message once, and depends on nothing else that is stored.
  return function* analyse(message) {
    const { statements, categories, clauses } = findStatements(message, timeZone);
    const claims = detector?.claimsOf(message, statements) ?? [];
    const row = Object.assign(message, {
      analysis: yield* analyseSentences(message, statements),
      statements: writeStatements(statements, categories),
      categories: categoryBits(message, statements, categories),
    });
    return { row, statements, categories, clauses, claims };
  };
}

/** Each message becomes its row. With `keepsReadings` their words stay read, for the gate. */
export async function analyseAll(
  messages: readonly PrimaryFields[],
  settings: AnalysisSettings,
  keepsReadings = false,
): Promise<Analysed[]> {
  if (messages.length === 0) return [];
  for (const message of messages.filter(isHuge)) await prepareReading(message);
  const analyse = await loadAnalyser(settings, messages.flatMap(statableTexts));
  function* inSteps(): Steps<Analysed[]> {
    const analysed: Analysed[] = [];
    for (const message of messages) {
      analysed.push(yield* analyse(message));
      // Words that die young cost the garbage collector nothing.
      if (!keepsReadings) releaseReading(message);
    }
    return analysed;
  }
  return runPaced(inSteps());
}

/** A message is analysed before it is known where it will stand. */
export function placeAt(seq: number, { row, claims }: Analysed): void {
  row.seq = seq;
  for (const { ref } of claims) ref.seq = seq;
}

/** The parts of a message in which a statement may be found. */
function statableTexts(message: PrimaryFields): string[] {
  if (!isHuge(message)) return [message.content];
  const spans = [...readingOf(message), ...readList<Span>(message.labels), ...readList<Span>(message.marks)];
  return spans.map(({ start, end }) => message.content.slice(start, end));
}
