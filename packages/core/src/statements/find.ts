import { MAX_STATEMENTS } from '../base/limits.ts';
import { overlap } from '../base/spans.ts';
import type { Category, Origin, Role } from '../base/types/messages.ts';
import type { Label } from '../base/types/transfer.ts';
import { loadDateFinder } from '../text/dates/find.ts';
import type { Classifier, RatedClause } from './classifier/classify.ts';
import { withWhatWasSaidOutright } from './said-outright.ts';
import { type StatementFields, type StatementSpan, writeStatements } from './stored.ts';
import { settleWorth } from './worth.ts';

interface Spoken {
  role: Role;
  content: string;
  createdAt: number;
}

/** `labels`, when an extractor gave them, take the place of the built-in classifier's. */
export type StatementFinder = (
  message: Spoken,
  timeZone: string,
  labels?: readonly Label[],
  origin?: Origin,
) => StatementFields;

/** Under what the default gate asks: a doubtful statement costs less than a fact that has no category. */
const STRONGEST_CLAUSE_NEEDS = 0.35;
const FURTHER_CLAUSE_NEEDS = 0.5;
/** An extractor may quote a whole page. Its date, if it has one, comes early. */
const SEARCHED_FOR_A_DATE = 1000;
/** The least that lasts of what an extractor found. */
const EXTRACTED_LASTING = 0.6;

/** Kept, since importing a module again costs as much as reading a message. */
let modules:
  | Promise<[typeof import('./classifier/built-in.ts'), typeof import('../text/dates/date-told.ts')]>
  | undefined;

/**
 * Given all the texts that it will be used on, it loads only the date parser that they need.
 * `classifier` stands in for the built-in one, so that a benchmark can try other weights.
 */
export async function loadStatementFinder(
  texts?: readonly string[],
  classifier?: Classifier,
): Promise<StatementFinder> {
  modules ??= Promise.all([import('./classifier/built-in.ts'), import('../text/dates/date-told.ts')]);
  const [builtIn, { dateOfStatement }] = await modules;
  const findDates = await loadDateFinder(texts);
  const classify = classifier ?? builtIn.classify;

  return (message, timeZone, labels, origin) => {
    if (origin === 'program') return writeStatements({ spans: [], categories: [] });
    const { role, content, createdAt } = message;
    const isNote = origin === 'note';
    const isJudgedForLasting = role === 'user' || isNote;
    const rate = (): RatedClause[] =>
      isJudgedForLasting
        ? withWhatWasSaidOutright(message, classify(message, isNote ? 'note' : 'user'))
        : classify(message, role);
    const found = labels ? rateLabels(labels, isJudgedForLasting ? rate() : undefined) : statementsAmong(rate());

    const spans = found.map(({ start, end, categories, lasting, profile }): StatementSpan => {
      const span = { start, end, category: categories[0] as Category, lasting, profile };
      // A deadline that was moved is a correction, and has a date all the same.
      if (!categories.includes('temporal') && span.category !== 'correction') return span;
      const quote = content.slice(start, Math.min(end, start + SEARCHED_FOR_A_DATE));
      const date = dateOfStatement(findDates, quote, createdAt, timeZone);
      return date === undefined ? span : { ...span, date: date.from, until: date.to };
    });
    if (isJudgedForLasting && spans.length > 0) settleWorth(message, spans, found, isNote);

    const categories = new Set(spans.map(({ category }) => category));
    for (const statement of found) for (const category of statement.categories) categories.add(category);
    if (labels === undefined && spans.some(({ date }) => date !== undefined)) categories.add('temporal');
    return writeStatements({ spans: spans.sort((a, b) => a.start - b.start), categories: [...categories] }, isNote);
  };
}

function statementsAmong(clauses: RatedClause[]): RatedClause[] {
  return clauses
    .sort((a, b) => b.salience - a.salience)
    .filter(({ salience }, rank) => salience >= (rank === 0 ? STRONGEST_CLAUSE_NEEDS : FURTHER_CLAUSE_NEEDS))
    .slice(0, MAX_STATEMENTS);
}

/** An extractor says what is a statement and of which category. How long it lasts is still judged here. */
function rateLabels(labels: readonly Label[], clauses: readonly RatedClause[] | undefined): RatedClause[] {
  return labels.map(({ start, end, category }) => {
    const best = clauses?.find((clause) => overlap(clause, { start, end }));
    const mayLast = clauses !== undefined && category !== 'project' && category !== 'temporal';
    const lasting = Math.max(best?.lasting ?? 0, mayLast ? EXTRACTED_LASTING : 0);
    return {
      start,
      end,
      salience: 1,
      lasting,
      profile: best?.profile ?? 0,
      address: best?.address ?? 0,
      categories: [category],
    };
  });
}
