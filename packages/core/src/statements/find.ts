import type { Category, Role } from '../base/types/messages.ts';
import type { Label } from '../base/types/transfer.ts';
import { loadDateFinder } from '../language/dates/find.ts';
import type { RatedClause } from './classifier/classify.ts';
import { type StatementFields, type StatementSpan, writeStatements } from './stored.ts';

interface Spoken {
  role: Role;
  content: string;
  createdAt: number;
}

/** `labels`, when an extractor gave them, take the place of the built-in classifier's. */
export type StatementFinder = (message: Spoken, timeZone: string, labels?: readonly Label[]) => StatementFields;

type Found = Omit<RatedClause, 'salience'>;

/** Under what the default gate asks: a doubtful statement costs less than a fact that has no category. */
const STRONGEST_CLAUSE_NEEDS = 0.35;
const FURTHER_CLAUSE_NEEDS = 0.5;
/** An extractor may quote a whole page. Its date, if it has one, comes early. */
const SEARCHED_FOR_A_DATE = 1000;

/** Given all the texts that it will be used on, it loads only the date parser that they need. */
export async function loadStatementFinder(texts?: readonly string[]): Promise<StatementFinder> {
  const [{ classify }, { dateOfStatement }, findDates] = await Promise.all([
    import('./classifier/built-in.ts'),
    import('../language/dates/date-told.ts'),
    loadDateFinder(texts),
  ]);

  return (message, timeZone, labels) => {
    const { role, content, createdAt } = message;
    const found: Found[] =
      labels?.map(({ start, end, category }) => ({ start, end, categories: [category] })) ??
      classify(message, role).filter(
        ({ salience }, rank) => salience >= (rank === 0 ? STRONGEST_CLAUSE_NEEDS : FURTHER_CLAUSE_NEEDS),
      );
    const spans = found.map(({ start, end, categories }): StatementSpan => {
      const span = { start, end, category: categories[0] as Category };
      // A deadline that was moved is a correction, and has a date all the same.
      if (!categories.includes('temporal') && span.category !== 'correction') return span;
      const quote = content.slice(start, Math.min(end, start + SEARCHED_FOR_A_DATE));
      const date = dateOfStatement(findDates, quote, createdAt, timeZone);
      return date === undefined ? span : { ...span, date: date.from, until: date.to };
    });
    const categories = new Set(spans.map(({ category }) => category));
    for (const statement of found) for (const category of statement.categories) categories.add(category);
    if (labels === undefined && spans.some(({ date }) => date !== undefined)) categories.add('temporal');
    return writeStatements({ spans: spans.sort((a, b) => a.start - b.start), categories: [...categories] });
  };
}
