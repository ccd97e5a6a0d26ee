import { dayOf } from '../../base/calendar.ts';
import { overlap } from '../../base/spans.ts';
import type { RatedClause } from '../../statements/classifier/classify.ts';
import { isStanding } from '../../statements/classifier/kinds.ts';
import { isNotMeant, isSurely, LIKELY } from '../../statements/classifier/likely.ts';
import type { Findings } from '../../statements/find.ts';
import { isNote } from '../../store/rows.ts';
import { inFirstPerson } from '../../text/english/third-person.ts';
import type { Phrase } from '../parse/assertion.ts';
import { ANNOUNCES, Cue, MAY_ANNOUNCE } from '../parse/change-cues.ts';
import type { SenseOf } from '../parse/senses.ts';
import { isChangeable } from './changeable.ts';
import { ASSISTANT, type Claim, type Claimant } from './claim.ts';
import { type Content, contentOf } from './content.ts';
import { hasValue, isRebuttal, isTold, remarksIn, showsSignOfChange, surroundingsOf } from './remarks.ts';
import { fieldTopics, topicsOf } from './topics.ts';
import { mayShowUse, usableIn } from './uses.ts';

/** Past this many characters a message is mostly pasted material, and only its statements are read. */
const LONG_MESSAGE = 1500;
/** In characters. Only an extractor quotes more. */
const LONGEST_QUOTE = 500;
const MAX_CLAIMS = 32;
const SURE_OF_KIND = 0.35;
const ERRAND_LASTS = 0.5;
/** How many things a clause may name, and still be taken back as a whole or take another back. */
const MAX_TERMS = { fragment: 3, plain: 6, withValueOrCue: 14 };

export interface ReadClaim {
  claim: Claim;
  content: Content;
}

function isState({ subject, hasVerb, isPast }: Phrase): boolean {
  return hasVerb && !isPast && subject !== 'it' && subject !== 'listener';
}

/** Most statements are remarks and stories, which nothing later takes back and which take back nothing. */
function isComparable({ terms, values, phrases, cues }: Content, nearbyCues: number, isOfLife: boolean): boolean {
  const hasValueOrCue = isOfLife || values.length > 0 || cues & (ANNOUNCES | Cue.now) || nearbyCues & Cue.rethink;
  if (hasValueOrCue) return terms.length <= MAX_TERMS.withValueOrCue;
  if (terms.length > MAX_TERMS.plain) return false;
  if (cues & MAY_ANNOUNCE || phrases.some(isState) || terms.some(({ sense }) => sense.isProduct)) return true;
  return terms.length <= MAX_TERMS.fragment && phrases.length === 1;
}

/** One day's steps stay true beside the next day's, unless they are a running total or are being corrected. */
function changesNothing(rated: RatedClause, cues: number): boolean {
  return isNotMeant(rated) || (isSurely('amount', rated) && !(cues & (Cue.total | Cue.objection)));
}

/** The assistant's values are filed apart, where only a user's rebuttal meets them. A long reply is not read. */
export function claimsOf(
  row: Claimant,
  { statements, clauses }: Pick<Findings, 'statements' | 'clauses'>,
  senseOf: SenseOf,
): ReadClaim[] {
  const isUser = row.role === 'user';
  const isLong = row.content.length > LONG_MESSAGE;
  const readsOnlyStatements = isLong || !isUser;
  if ((readsOnlyStatements && statements.length === 0) || (isLong && !isUser)) return [];
  const { seq, id, createdAt, name, project, pinned: isPinned } = row;
  const chat = row.sessionId || String(dayOf(createdAt, 'UTC'));

  const { remarks, borrowed } = remarksIn(row);
  const found: ReadClaim[] = [];

  for (const [at, remark] of remarks.entries()) {
    const { clause } = remark;
    const statement = statements.find((span) => overlap(span, clause));
    if (clause.mood === 'supposed' || (readsOnlyStatements && !statement)) continue;
    const { start, end } = statement ?? clause;
    // An extractor's quote may run over several clauses, and over other people's words.
    if (found.at(-1)?.claim.ref.start === start || end - start > LONGEST_QUOTE) continue;
    if (statement && borrowed.some((span) => overlap(span, statement))) continue;

    const rated = clauses.find((each) => overlap(each, clause));
    if (rated && changesNothing(rated, remark.cues)) continue;
    const kind = rated && rated.sureness < SURE_OF_KIND ? 'fact' : (rated?.kind ?? 'chatter');
    const { subjects = 0, lasting = 0, news = 0, over = 0 } = rated ?? {};
    const tellsOfChange = news >= LIKELY.news || over >= LIKELY.over;

    const surroundings = surroundingsOf(remarks, at);
    const isOfNote = isUser
      ? showsSignOfChange(remark, surroundings) ||
        tellsOfChange ||
        (statement !== undefined && isChangeable(row.content, clause, statement))
      : hasValue(clause);
    const mayChange = isOfNote && isTold(row.content, clause);
    if (!mayChange && !(isUser && mayShowUse(clause.words, senseOf))) continue;

    const said = row.content.slice(start, end);
    const quote = isNote(row) ? inFirstPerson(said) : said;
    const content = contentOf(quote, senseOf);
    const { nearbyCues, nearbyStems } = surroundings;
    const isUseOnly =
      !mayChange || !isComparable(content, nearbyCues, tellsOfChange || (statement !== undefined && isStanding(kind)));
    const file = (speaker: string, standing: boolean): void => {
      const filed = { speaker, standing, nearbyCues, nearbyStems, kind, subjects, tellsOfChange };
      const topics = isUseOnly ? fieldTopics(usableIn(content), speaker) : topicsOf(content, filed);
      const ref = { seq, id, createdAt, start, end };
      const claim = {
        ref,
        nth: found.length,
        quote,
        standing,
        isUseOnly,
        isPinned,
        speaker,
        project,
        chat,
        topics,
        nearbyCues,
        nearbyStems,
        kind,
        subjects,
        tellsOfChange,
        lasting: Math.round(100 * lasting),
        setting: 31 - Math.clz32(row.content.length),
      };
      if (topics.length > 0) found.push({ claim, content });
    };
    // An order for one job is done with, and so is a line of output. The next, with another number, does not replace it.
    const isErrand = rated?.kind === (clause.mood === 'ordered' ? 'request' : 'chatter') && lasting < ERRAND_LASTS;
    if (isUser || !isUseOnly) file(isUser ? name : ASSISTANT, statement !== undefined && !isUseOnly && !isErrand);
    if (isUser && !isUseOnly && content.values.length > 0 && isRebuttal(remark)) file(ASSISTANT, false);
    if (found.length >= MAX_CLAIMS) break;
  }
  return found.slice(0, MAX_CLAIMS);
}
