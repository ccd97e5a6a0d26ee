import type { Span } from '../base/spans.ts';
import type { Audience } from '../block/door.ts';
import type { KnownStatement } from '../changes/records.ts';
import { CREDENTIAL, isCredential, PRIVATE_SUBJECTS, type Sort, subjectBits } from '../statements/classifier/kinds.ts';
import type { StoredStatement } from '../statements/stored.ts';
import type { MessageRow } from '../store/rows.ts';
import { isVague } from '../text/topical.ts';
import { termsIn, wordsOf } from '../text/words.ts';
import { isWithin, type Query } from './query/query.ts';

/** One shared word is too often chance, as in a birthday card and a card number, to give away what is private. */
const SHARE_OF_WORDS = 0.5;
const HEALTH = subjectBits('health', 'pregnancy');
const HEALTH_OR_DIET = HEALTH | subjectBits('food');
/** In characters, of a pasted text. */
const READ_OF_A_MESSAGE = 4000;

/** Whether a turn on these subjects could call for a private statement that shares no word with it. */
export const mayCallForSecrets = (subjects: number): boolean => (subjects & (PRIVATE_SUBJECTS | HEALTH_OR_DIET)) > 0;

/**
 * A medicine or a condition matters to any turn on health or diet, but not to looking up the day of a flour delivery. A
 * password or a number must be asked for.
 */
export function isOnSubject({ subjects, kind }: StoredStatement, ofTurn: number, { intent }: Query): boolean {
  const looksUp = intent.wantsMemory > 0.5 && intent.advice < 0.5;
  if (isCredential(subjects) && kind !== 'safety') return (ofTurn & CREDENTIAL) > 0 && looksUp;
  if (subjects & ofTurn & PRIVATE_SUBJECTS & ~CREDENTIAL) return true;
  return kind === 'safety' && (ofTurn & (looksUp ? HEALTH : HEALTH_OR_DIET)) > 0;
}

/**
 * For the door: whether a turn with these `subjects` is about what does not otherwise come unasked. It is about
 * the plans that have ended among the `members` of its whole answer, but being one of those gives no secret away.
 */
export function turnAudience(query: Query, subjects: number, members: ReadonlyMap<number, Sort>): Audience {
  const { words, asides, borrowed, periods, intent } = query;
  const own = words.filter((terms) => !terms.some((term) => asides.has(term) || borrowed.has(term) || isVague(term)));
  const sharedWith = ({ content }: MessageRow, { start, end }: Span): number => {
    const said = new Set(termsIn(wordsOf(content, start, end)));
    return own.filter((terms) => terms.some((term) => said.has(term))).length;
  };
  const isMostOfIt = (shared: number): boolean => shared > 0 && shared >= SHARE_OF_WORDS * own.length;

  function isAboutSecret(statement: KnownStatement, row: MessageRow): boolean {
    if (isOnSubject(statement, subjects, query)) return true;
    const shared = sharedWith(row, statement.subjects & CREDENTIAL ? statement.alone : statement);
    if (statement.subjects & subjects & CREDENTIAL) return shared > 0;
    // A playlist for a house party has no use for what happened at one. Only a question about it may go by its words.
    return intent.advice < 0.5 && shared >= Math.min(2, own.length) && isMostOfIt(shared);
  }

  return {
    purpose: 'turn',
    isAbout(statement, row) {
      if (statement.isPrivate) return isAboutSecret(statement, row);
      const { createdAt } = row;
      const isOfItsTime = periods.some(({ from, to }) => createdAt < to && from <= (statement.until ?? createdAt));
      const shared = sharedWith(row, statement);
      // Last year's sprain does not come back for one word in passing, such as the sport that caused it.
      if (statement.kind === 'state' && members.get(row.seq) !== 'document')
        return isOfItsTime || isMostOfIt(shared) || shared > Number(intent.advice >= 0.5 || intent.wantsMemory < 0.5);
      return isOfItsTime || members.has(row.seq) || shared > 0;
    },
    asksFor(row, { start, end }) {
      const shared = sharedWith(row, { start, end: Math.min(end, start + READ_OF_A_MESSAGE) });
      const enough = intent.work > 0.5 ? 1 : 2;
      return (
        isWithin(row.createdAt, periods) ||
        (intent.advice < 0.5 ? isMostOfIt(shared) || shared >= enough : shared >= 2 && isMostOfIt(shared))
      );
    },
  };
}
