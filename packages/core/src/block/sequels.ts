import { DAY_MS } from '../base/calendar.ts';
import type { Span } from '../base/spans.ts';
import { pairOf } from '../changes/pairs.ts';
import type { KnownStatement, MessageRecord } from '../changes/records.ts';
import { type Kind, PREGNANCY, subjectBits } from '../statements/classifier/kinds.ts';
import { LIKELY } from '../statements/classifier/likely.ts';
import { compareStatements } from '../statements/statement-ref.ts';
import { mayOutdate } from '../statements/stored.ts';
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
const ENDABLE: ReadonlySet<Kind> = new Set([
  'safety',
  'state',
  'instruction',
  'appointment',
  'task',
  'aversion',
  'decision',
]);
/** People finish these every day, which seldom changes more than a plan. */
const ERRANDS: ReadonlySet<Kind> = new Set(['task', 'appointment', 'document']);
const PASSING: ReadonlySet<Kind> = new Set(['task', 'appointment', 'state', 'decision']);
/** The latest news says how things stand, and the one before it is insurance against a false alarm. */
const MOST_SEQUELS = 2;
const TAKEN_BACK_WITHIN = { minutes: 15, days: 7 };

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
  const news = placed.filter(({ statement }) => mayOutdate(statement));
  news.sort((a, b) => compareStatements(b.ref, a.ref));
  return placed.flatMap((earlier) => {
    const { status, isProfileDecided } = earlier.statement;
    if (status !== 'holds' || isProfileDecided) return [];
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

function sharesWord(later: Placed, laterSpan: Span, earlier: Placed): boolean {
  const terms = topicalTerms(earlier.row, earlier.statement);
  return [...topicalTerms(later.row, laterSpan)].some((term) => terms.has(term));
}

/** A slip is put right in the next turns. A boast may be owned up to days later, in quite other words. */
function mayTakeBack(later: Placed, earlier: Placed): boolean {
  const { mayRetract, kind, alone } = later.statement;
  const [before, after] = [earlier.row, later.row];
  if (!mayRetract || before.project !== after.project) return false;
  const waited = after.createdAt - before.createdAt;
  if (before.sessionId === after.sessionId && waited <= TAKEN_BACK_WITHIN.minutes * 60_000) return true;
  if (earlier.statement.profile < LIKELY.inProfile) return false;
  const isSoon = waited <= TAKEN_BACK_WITHIN.days * DAY_MS;
  const isLikelyRetraction = kind === 'retract';
  if (isSoon && isLikelyRetraction) return true;
  return (isSoon || isLikelyRetraction) && sharesWord(later, alone, earlier);
}

function bearingOf(later: Placed, earlier: Placed): 'close' | 'loose' | undefined {
  return bearingOfNews(later, earlier) ?? (mayTakeBack(later, earlier) ? 'loose' : undefined);
}

function bearingOfNews(later: Placed, earlier: Placed): 'close' | 'loose' | undefined {
  const { kind, subjects, wording } = earlier.statement;
  const { tellsEnd, tellsNews } = later.statement;
  if (kind === 'name' && later.statement.kind === kind)
    return later.statement.wording === wording ? undefined : 'loose';
  if (!(tellsEnd || tellsNews) || !(STANDING.has(kind) || ENDABLE.has(kind))) return undefined;
  const shared = subjects & later.statement.subjects;
  const isWorded = (): boolean => sharesWord(later, later.statement, earlier);
  if (shared & PREGNANCY) return 'close';
  if (ERRANDS.has(later.statement.kind) && !PASSING.has(kind))
    return (tellsNews || kind === 'safety') && shared && isWorded() ? 'loose' : undefined;
  if (STANDING.has(kind) && tellsNews) {
    if (shared & SINGLE && (kind !== 'fact' || shared & subjectBits('home') || isWorded())) return 'close';
    return shared & MANIFOLD && kind !== 'fact' ? (isWorded() ? 'close' : 'loose') : undefined;
  }
  if (!tellsEnd && !(kind === 'safety' && shared)) return undefined;
  if (isWorded()) return 'close';
  // "I changed my mind, it is medicine" names neither law nor studying.
  if (kind === 'decision' && later.statement.kind === kind && earlier.row.project === '') return 'loose';
  return tellsEnd && shared && kind !== 'appointment' && kind !== 'task' ? 'loose' : undefined;
}
