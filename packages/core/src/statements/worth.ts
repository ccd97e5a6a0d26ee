import type { Category } from '../base/types/messages.ts';
import { isNote, type MessageRow } from '../store/rows.ts';
import type { ToldDate } from '../text/dates/date-told.ts';
import { outlastsItsDate } from '../text/expiry.ts';
import { wordingOf } from '../text/wording.ts';
import type { Word } from '../text/words.ts';
import type { Standalone } from './alone.ts';
import type { RatedClause } from './classifier/classify.ts';
import type { StoredStatement } from './stored.ts';

/** The least that lasts of what a note says, and of a date that comes round again. */
const LEAST_LASTING = { note: 0.6, routine: 0.6 };
/** What is left to a complaint, to something that happened on a day, and to an "it" that nobody can place. */
const USELESS_ALONE = 0.25;
/** Whoever writes just to say something of themselves, or makes a note of it, means it to be known. */
const MEANT_TO_BE_KNOWN = { characters: 160, odds: 3, noteOdds: 1.25 };
/** What belongs in every chat lasts about as surely. */
const PROFILE_LASTS = 0.7;
/** In characters. What always holds is soon said, and a long passage would crowd out several. */
const LONGEST_IN_PROFILE = 300;

type Message = Pick<MessageRow, 'role' | 'content' | 'createdAt' | 'origin'>;

/** An assistant's talk states things, but nothing in it is judged to last. Its notes are. */
export const speaksForThemselves = (message: Message): boolean => message.role === 'user' || isNote(message);

/** The likelihood, with its odds multiplied. */
export function withOdds(likelihood: number, times: number): number {
  return (times * likelihood) / (times * likelihood + 1 - likelihood);
}

/** The built-in reading of a statement: the classifier's figures, in the light of the words around it and its date. */
export function settleWorth(
  message: Message,
  clause: RatedClause,
  standalone: Standalone,
  date: ToldDate | undefined,
): StoredStatement {
  const category = clause.categories[0] as Category;
  const timing = speaksForThemselves(message) ? timingOf(message, category, standalone.words, date) : 'timeless';
  const profile = timing === 'event' ? 0 : profileOf(message, clause, standalone);
  const lasting = Math.max(clause.lasting, PROFILE_LASTS * profile, timing === 'routine' ? LEAST_LASTING.routine : 0);
  const isUseless = standalone.isStranded || standalone.isComplaint || timing === 'event';
  const { start, end } = clause;
  return {
    start,
    end,
    category,
    wording: wordingOf(message.content, clause, standalone.words),
    status: 'holds',
    lasting: isNote(message)
      ? LEAST_LASTING.note + (1 - LEAST_LASTING.note) * lasting
      : (isUseless ? USELESS_ALONE : 1) * lasting,
    profile,
    isProfileDecided: false,
    isPrivate: false,
    isAddress: clause.address >= 0.5,
    alone: standalone.alone,
    leans: standalone.leans,
    date: date?.from,
    until: date && timing === 'plan' ? date.to - 1 : undefined,
  };
}

/** A `plan` is over once its date has passed. An `event` has happened, so it never ends, and a `routine` comes again. */
function timingOf(
  { content, createdAt }: Message,
  category: Category,
  words: readonly Word[],
  date: ToldDate | undefined,
): 'plan' | 'event' | 'routine' | 'timeless' {
  const isDatedToday = date !== undefined && date.from <= createdAt && createdAt < date.to;
  if (category !== 'temporal' && (!date || date.from <= createdAt)) return 'timeless';
  if (outlastsItsDate(content, words, isDatedToday)) return category === 'temporal' ? 'routine' : 'timeless';
  if (!date) return 'timeless';
  return date.from > createdAt || (isDatedToday && !date.looksBack) ? 'plan' : 'event';
}

function profileOf({ role, content, origin }: Message, { profile }: RatedClause, standalone: Standalone): number {
  const { alone, isComplaint, isStranded, isOfSelf } = standalone;
  // A model's notes are not the user's words, whatever role it gave them.
  if (role !== 'user' || origin === 'model' || isComplaint || alone.end - alone.start > LONGEST_IN_PROFILE) return 0;
  if (isStranded) return USELESS_ALONE * profile;
  const odds = isOfSelf && content.length <= MEANT_TO_BE_KNOWN.characters ? MEANT_TO_BE_KNOWN.odds : 1;
  return withOdds(profile, origin === 'note' ? odds * MEANT_TO_BE_KNOWN.noteOdds : odds);
}
