import type { Span } from '../base/spans.ts';
import { pairOf } from '../changes/pairs.ts';
import type { KnownStatement, MessageRecord } from '../changes/records.ts';
import { type Kind, PREGNANCY, subjectBits } from '../statements/classifier/kinds.ts';
import { compareStatements } from '../statements/statement-ref.ts';
import type { MessageRow } from '../store/rows.ts';
import type { PairRow, StatementRef } from '../store/tables.ts';
import { topicalTerms } from './topical-terms.ts';

/*
 * "The funeral was on Friday" outdates "Dad lives with us", and shares no word with it. Whether it does is for the model
 * to see: news on a subject is shown with whatever was said on that subject before, and carries no mark.
 */

/** `later` may outdate `earlier`. It `isClose` if that is likely enough to hide the one when the other cannot be shown. */
export type Sequel = PairRow<'sequel'> & { isClose: boolean; alone: Span };

/** A person has one of each of these at a time, more or less, so news of it is news of what they said before. */
const SINGLE = subjectBits('home', 'work', 'study', 'partner', 'pet', 'vehicle', 'pregnancy');
const MANIFOLD = subjectBits('family', 'money', 'food', 'health', 'travel', 'style');
const STANDING: ReadonlySet<Kind> = new Set(['circumstance', 'news', 'fact']);
const ENDABLE: ReadonlySet<Kind> = new Set(['safety', 'state', 'instruction', 'appointment', 'task', 'aversion']);
/** The latest news says how things stand, and the one before it is insurance against a false alarm. */
const MOST_SEQUELS = 2;

interface Placed {
  statement: KnownStatement;
  row: MessageRow;
  ref: StatementRef;
}

export function findSequels(records: Iterable<MessageRecord>): Sequel[] {
  const placed = [...records].flatMap(({ row, statements }) =>
    (row.role === 'user' ? statements : []).map((statement): Placed => {
      const { start, end } = statement;
      return { statement, row, ref: { seq: row.seq, id: row.id, createdAt: row.createdAt, start, end } };
    }),
  );
  const news = placed.filter(({ statement }) => statement.tellsNews || statement.tellsEnd);
  news.sort((a, b) => compareStatements(b.ref, a.ref));
  return placed.flatMap((earlier) => {
    const { kind, status, isProfileDecided } = earlier.statement;
    if (status !== 'holds' || isProfileDecided || !(STANDING.has(kind) || ENDABLE.has(kind))) return [];
    const sequels: Sequel[] = [];
    for (const later of news) {
      if (sequels.length === MOST_SEQUELS || compareStatements(later.ref, earlier.ref) <= 0) break;
      const bearing = later.row.name === earlier.row.name && later.row !== earlier.row && bearingOf(later, earlier);
      if (bearing)
        sequels.push({
          ...pairOf('sequel', earlier.ref, later.ref),
          alone: later.statement.alone,
          isClose: bearing === 'close',
        });
    }
    return sequels;
  });
}

function bearingOf(later: Placed, earlier: Placed): 'close' | 'loose' | undefined {
  const { kind, subjects } = earlier.statement;
  const { tellsEnd, tellsNews } = later.statement;
  const shared = subjects & later.statement.subjects;
  const sharesWord = (): boolean => {
    const terms = topicalTerms(earlier.row, earlier.statement);
    return [...topicalTerms(later.row, later.statement)].some((term) => terms.has(term));
  };
  if (shared & PREGNANCY) return 'close';
  if (STANDING.has(kind) && tellsNews) {
    if (shared & SINGLE && (kind !== 'fact' || shared & subjectBits('home') || sharesWord())) return 'close';
    return shared & MANIFOLD && kind !== 'fact' ? (sharesWord() ? 'close' : 'loose') : undefined;
  }
  if (!tellsEnd && !(kind === 'safety' && shared)) return undefined;
  if (sharesWord()) return 'close';
  return tellsEnd && shared && kind !== 'appointment' && kind !== 'task' ? 'loose' : undefined;
}
