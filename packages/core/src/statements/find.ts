import { MAX_STATEMENTS } from '../base/limits.ts';
import type { Category } from '../base/types/messages.ts';
import { isNote, type MessageRow, readList } from '../store/rows.ts';
import { dateOfStatement, type ToldDate } from '../text/dates/date-told.ts';
import type { DateFinder } from '../text/dates/find.ts';
import { standalonesOf } from './alone.ts';
import type { Classifier, RatedClause } from './classifier/classify.ts';
import { applyLabels, extractedStatements, type Found, withMarks } from './labels.ts';
import { withWhatWasSaidOutright } from './said-outright.ts';
import type { StoredStatement } from './stored.ts';
import { settleWorth, speaksForThemselves } from './worth.ts';

export type Spoken = Pick<MessageRow, 'role' | 'content' | 'createdAt' | 'origin' | 'pinned' | 'labels' | 'marks'>;

export interface Findings {
  /** In order of position. */
  statements: StoredStatement[];
  /** Strongest first. */
  categories: Category[];
  /** What the classifier made of each clause, statement or not, strongest first. */
  clauses: RatedClause[];
}

export type StatementFinder = (message: Spoken, timeZone: string) => Findings;

/** Under what the default gate asks: a doubtful statement costs less than a fact that has no category. */
const STRONGEST_CLAUSE_NEEDS = 0.35;
const FURTHER_CLAUSE_NEEDS = 0.5;
/** An extractor may quote a whole page. Its date, if it has one, comes early. */
const SEARCHED_FOR_A_DATE = 1000;

/** `classify` is a parameter so that a benchmark can try other weights. */
export function createStatementFinder(findDates: DateFinder, classify: Classifier): StatementFinder {
  function clausesOf(message: Spoken): RatedClause[] {
    if (message.origin === 'program') return [];
    const clauses = classify(message, isNote(message) ? 'note' : message.role);
    return speaksForThemselves(message) ? withWhatWasSaidOutright(message, clauses) : clauses;
  }

  function dateOf(
    { content, createdAt }: Spoken,
    { start, end, categories }: Found,
    timeZone: string,
  ): ToldDate | undefined {
    // A deadline that was moved is a correction, and has a date all the same.
    if (!categories.includes('temporal') && categories[0] !== 'correction') return undefined;
    const quote = content.slice(start, Math.min(end, start + SEARCHED_FOR_A_DATE));
    return dateOfStatement(findDates, quote, createdAt, timeZone);
  }

  return (message, timeZone) => {
    const clauses = clausesOf(message);
    const isExtracted = message.labels !== '' && message.origin !== 'program';
    const unmarked = isExtracted
      ? extractedStatements(readList(message.labels), clauses, speaksForThemselves(message))
      : clauses.filter(isStatement).slice(0, MAX_STATEMENTS);
    const found = withMarks(message.content, unmarked, readList(message.marks));
    if (found.length === 0) return { statements: [], categories: [], clauses };

    const statements = standalonesOf(message, found).map((standalone, at) => {
      const each = found[at] as Found;
      const statement = settleWorth(message, each, standalone, dateOf(message, each, timeZone));
      applyLabels(statement, each, message.pinned);
      return statement;
    });
    const categories = new Set(statements.map(({ category }) => category));
    for (const each of found) for (const category of each.categories) categories.add(category);
    if (!isExtracted && statements.some(({ date }) => date !== undefined)) categories.add('temporal');
    return { statements: statements.sort((a, b) => a.start - b.start), categories: [...categories], clauses };
  };
}

function isStatement({ salience }: RatedClause, rank: number): boolean {
  return salience >= (rank === 0 ? STRONGEST_CLAUSE_NEEDS : FURTHER_CLAUSE_NEEDS);
}
