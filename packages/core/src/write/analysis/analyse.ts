import type { Span } from '../../base/spans.ts';
import { runPaced, type Steps } from '../../base/steps.ts';
import type { Claim } from '../../changes/detect/claim.ts';
import { loadDetector } from '../../changes/link.ts';
import type { Lesson } from '../../lessons/levels.ts';
import { HIDDEN_WORDS_BIT } from '../../search/entries.ts';
import { joinLeanings } from '../../search/leanings.ts';
import type { Classifier } from '../../statements/classifier/classify.ts';
import { loadClassifier } from '../../statements/classifier/load.ts';
import { createStatementFinder, type Findings } from '../../statements/find.ts';
import type { Ruling } from '../../statements/ruling.ts';
import { categoryBits, FRAME_BITS, LESSON_BIT, sortBits } from '../../statements/shelves.ts';
import { writeStatements } from '../../statements/stored.ts';
import { type Derived, type MessageRow, readList } from '../../store/rows.ts';
import type { Settings } from '../../store/scope-context.ts';
import { loadDateFinder } from '../../text/dates/find.ts';
import { isHuge, LONGEST_KEPT, prepareReading, readingOf, releaseReading } from '../../text/message-reading.ts';
import { loadWordVectors } from '../../text/word-vectors/word-vectors.ts';
import { loadSentenceAnalyser } from './sentences.ts';

/**
 * Raise this with any change to terms, passages, token counts, the postings' layout, the classifier or the finding of
 * changes. Each scope is then rebuilt from its messages when it is next used.
 */
export const DERIVED_VERSION = 6;

export type PrimaryFields = Omit<MessageRow, keyof Derived>;

/** All that is worked out from one message by itself. The gate and the commit both go by it. */
export interface Analysed extends Findings {
  row: MessageRow;
  /** None where changes of mind are turned off. */
  claims: Claim[];
  lessons: Lesson[];
  /** What an extractor says that it does to earlier statements. */
  ruling?: Ruling | undefined;
}

export type AnalysisSettings = Pick<Settings, 'timeZone' | 'changes'>;

let lessonJudge: Promise<typeof import('../../lessons/judge.ts')> | undefined;

/** As with the classifier, a process that only searches never loads it. */
function loadLessonJudge(): NonNullable<typeof lessonJudge> {
  lessonJudge ??= import('../../lessons/judge.ts');
  return lessonJudge;
}

/** Given all the texts that it will be used on, it loads only the date parser that they need. */
export async function loadAnalyser(
  { timeZone, changes }: AnalysisSettings,
  texts?: readonly string[],
  classify?: Classifier,
): Promise<(messages: readonly PrimaryFields[]) => Steps<Analysed[]>> {
  const findStatements = createStatementFinder(await loadDateFinder(texts), classify ?? (await loadClassifier()));
  const analyseSentences = await loadSentenceAnalyser();
  const { lessonsIn } = await loadLessonJudge();
  const vectors = await loadWordVectors();
  const detector = changes ? await loadDetector() : undefined;

  // Each message is read once, and its result depends on nothing else. A few go through each stage together, since
  // each stage's code and tables fill the processor's cache: one at a time takes a quarter longer.
  return function* analyse(messages) {
    for (const message of messages) readingOf(message);
    const findings = messages.map((message) => findStatements(message, timeZone));
    const claims = messages.map((message, at) => detector?.claimsOf(message, findings[at] as Findings) ?? []);
    const analysed: Analysed[] = [];
    for (const [at, message] of messages.entries()) {
      const found = findings[at] as Findings;
      const { statements, categories, clauses, frames } = found;
      const row = message as MessageRow;
      const lessons = lessonsIn(message, vectors);
      row.analysis = yield* analyseSentences(message, found, lessons);
      row.statements = writeStatements(statements, categories);
      row.categories =
        categoryBits(message, statements, categories) |
        sortBits(clauses.reduce((all, { leanings }) => joinLeanings(all, leanings), 0)) |
        (lessons.length > 0 ? LESSON_BIT : 0) |
        (frames ? FRAME_BITS[frames] : 0) |
        (hidesWords(message) ? HIDDEN_WORDS_BIT : 0);
      analysed.push({ ...found, row, lessons, claims: claims[at] as Claim[] });
    }
    return analysed;
  };
}

function hidesWords(message: PrimaryFields): boolean {
  if (isHuge(message)) return true;
  for (const { words } of readingOf(message)) if (words.some(({ spelling }) => spelling.hidesWords)) return true;
  return false;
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
  const analysed: Analysed[] = [];
  for (const group of groupsOf(messages)) {
    analysed.push(...(await runPaced(analyse(group))));
    // Words that die young cost the garbage collector nothing.
    if (!keepsReadings) group.forEach(releaseReading);
  }
  return analysed;
}

/** As many as can stay read at once. A longer message goes by itself. */
function* groupsOf(messages: readonly PrimaryFields[]): Generator<PrimaryFields[]> {
  for (let start = 0, end = 0, characters = 0; start < messages.length; start = end, characters = 0) {
    do characters += messages[end++]?.content.length ?? 0;
    while (characters + (messages[end]?.content.length ?? Infinity) <= LONGEST_KEPT);
    yield messages.slice(start, end);
  }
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
