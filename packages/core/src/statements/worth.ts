import { DAY_MS } from '../base/calendar.ts';
import type { Category } from '../base/types/messages.ts';
import { isNote, type MessageRow } from '../store/rows.ts';
import type { ToldDate } from '../text/dates/date-told.ts';
import { inFirstPerson } from '../text/english/third-person.ts';
import { outlastsItsDate } from '../text/expiry.ts';
import { wordingOf } from '../text/wording.ts';
import type { Word } from '../text/words.ts';
import type { Standalone } from './alone.ts';
import type { RatedClause } from './classifier/classify.ts';
import { isStanding, type Kind, PREGNANCY } from './classifier/kinds.ts';
import { isSurely, LIKELY } from './classifier/likely.ts';
import type { StoredStatement } from './stored.ts';

/** The least that lasts of what a note says, and of a date that comes round again. */
const LEAST_LASTING = { note: 0.6, routine: 0.6 };
/** What is left to a complaint, to something that happened on a day, and to an "it" that nobody can place. */
const USELESS_ALONE = 0.25;
/** Whoever writes just to say something of themselves, or makes a note of it, means it to be known. */
const MEANT_TO_BE_KNOWN = { characters: 160, odds: 3, noteOdds: 1.25 };
/** A safety fact that is left out does more harm than a line too many. */
const SAFETY = { odds: 4, sureness: 0.5 };
/** In characters. A shorter message with news, a secret or a retraction in it is shown whole. */
const LONGEST_STORY = 200;
/** What is dated today is as often a reading or a report, which never ends. */
const SURE_OF_PLAN = 0.4;
const SURE_OF_STATE = 0.3;
const OUTLAST_TODAY: ReadonlySet<Kind> = new Set(['event', 'amount', 'task']);
/** What belongs in every chat lasts about as surely. */
const PROFILE_LASTS = 0.7;
/** In characters. What always holds is soon said, and a long passage would crowd out several. */
const LONGEST_IN_PROFILE = 300;

/** Each is the long end of its range, since a state that is ended early is lost to the turns that need it. */
const TERM_DAYS = { days: 8, weeks: 45, months: 300 };
/** What is left of a pregnancy is less, but breastfeeding asks for the same care. */
const PREGNANCY_DAYS = 365;

type Message = Pick<MessageRow, 'role' | 'content' | 'createdAt' | 'origin'>;

/** An assistant's talk states things, but nothing in it is judged to last. Its notes are. */
export const speaksForThemselves = (message: Pick<Message, 'role' | 'origin'>): boolean =>
  message.role === 'user' || isNote(message);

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
  const timing = speaksForThemselves(message) ? timingOf(message, clause, standalone.words, date) : 'timeless';
  const profile = timing === 'event' ? 0 : profileOf(message, clause, standalone);
  const lasting = Math.max(
    clause.lasting,
    timing === 'passing' ? 0 : PROFILE_LASTS * profile,
    timing === 'routine' ? LEAST_LASTING.routine : 0,
  );
  const isUseless = standalone.isStranded || standalone.isComplaint || timing === 'event';
  const { start, end } = clause;
  const mayRetract = clause.retracts >= LIKELY.retracts;
  const isStory =
    (clause.news >= LIKELY.news || clause.privacy >= LIKELY.private || mayRetract) &&
    message.content.length <= LONGEST_STORY;
  const wholeMessage = { start: 0, end: message.content.length };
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
    isPrivate: clause.privacy >= LIKELY.private,
    kind: clause.kind,
    subjects: clause.subjects,
    tellsNews: clause.news >= LIKELY.news,
    tellsEnd: clause.over >= LIKELY.over,
    mayRetract,
    isAddress: clause.address >= 0.5,
    // "Last box unpacked!" is news only with the rest of its message.
    alone: isStory ? wholeMessage : standalone.alone,
    leans: standalone.leans,
    date: date?.from,
    until:
      timing === 'passing' ? endOfState(message, clause, date) : date && timing === 'plan' ? date.to - 1 : undefined,
  };
}

/** When its like usually ends, or after the date that it names, which may be its start as well as its end. */
function endOfState({ createdAt }: Message, clause: RatedClause, date: ToldDate | undefined): number {
  const usual = createdAt + DAY_MS * (clause.kind === 'safety' ? PREGNANCY_DAYS : TERM_DAYS[clause.term]);
  return Math.max(usual, date ? date.to - 1 : usual);
}

function isPassing(clause: RatedClause): boolean {
  const isPregnancy = clause.kind === 'safety' && (clause.subjects & PREGNANCY) > 0;
  // What fits no kind well must not be marked as over, unless it would open every chat.
  return (
    isPregnancy || (clause.kind === 'state' && (clause.sureness >= SURE_OF_STATE || clause.profile >= LIKELY.inProfile))
  );
}

/** A `plan` is over once its date has passed, and a `passing` state after its term. An `event` has happened, so it never ends, and a `routine` comes again. */
function timingOf(
  { content, createdAt }: Message,
  clause: RatedClause,
  words: readonly Word[],
  date: ToldDate | undefined,
): 'plan' | 'passing' | 'event' | 'routine' | 'timeless' {
  const [category] = clause.categories;
  if (isPassing(clause)) return 'passing';
  // A diagnosis or a move has a date, and holds from then on.
  if (isSurely('safety', clause) || (clause.news >= LIKELY.news && (date?.from ?? 0) <= createdAt)) return 'timeless';
  const isDatedToday = date !== undefined && date.from <= createdAt && createdAt < date.to;
  if (category !== 'temporal' && (!date || date.from <= createdAt)) return 'timeless';
  if (outlastsItsDate(content, words, isDatedToday)) return category === 'temporal' ? 'routine' : 'timeless';
  if (!date) return 'timeless';
  // A task that is overdue is still to be done, and a delivery day comes round again.
  if (isSurely('task', clause) || isSurely('fact', clause)) return 'timeless';
  const isNoPlan = date.looksBack || clause.over >= LIKELY.over || OUTLAST_TODAY.has(clause.kind);
  return date.from > createdAt || (isDatedToday && !isNoPlan && clause.sureness >= SURE_OF_PLAN) ? 'plan' : 'event';
}

function profileOf({ role, content, origin }: Message, clause: RatedClause, standalone: Standalone): number {
  const { alone, isComplaint, isStranded, isOfSelf } = standalone;
  const { profile, kind } = clause;
  // A model's notes are not the user's words, whatever role it gave them.
  if (role !== 'user' || origin === 'model') return 0;
  if (kind === 'safety')
    return withOdds(profile, 1 + (SAFETY.odds - 1) * Math.min(1, clause.sureness / SAFETY.sureness) ** 2);
  if (isComplaint || kind === 'retract' || kind === 'task' || alone.end - alone.start > LONGEST_IN_PROFILE) return 0;
  if (clause.news >= LIKELY.news) return Math.max(profile, LIKELY.inProfile + (clause.news - LIKELY.news) / 1.5);
  if (isStranded || kind === 'chatter' || kind === 'go-ahead' || kind === 'request') return USELESS_ALONE * profile;
  const isOwn = isOfSelf || (origin === 'note' && inFirstPerson(content) !== content);
  const odds = isOwn && isStanding(kind) && content.length <= MEANT_TO_BE_KNOWN.characters ? MEANT_TO_BE_KNOWN.odds : 1;
  return withOdds(profile, origin === 'note' ? odds * MEANT_TO_BE_KNOWN.noteOdds : odds);
}
