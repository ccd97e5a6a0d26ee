import type { MessageRow } from '../store/rows.ts';
import { type Standalone, standalonesOf } from './alone.ts';
import type { RatedClause } from './classifier/classify.ts';
import { withOdds } from './odds.ts';
import type { StatementSpan } from './stored.ts';

type Spoken = Pick<MessageRow, 'role' | 'content' | 'createdAt'>;

/** The least that lasts of what a note says, and of a date that comes round again. */
const LEAST_LASTING = { note: 0.6, routine: 0.6 };
/** What is left to a complaint, and to "it should never do that" when nobody can tell what "it" was. */
const USELESS_ALONE = 0.25;
/** Whoever writes just to say something of themselves means it to be known, and it costs little to show. */
const SHORT_WORD_OF_SELF = { characters: 160, odds: 3 };
/** What belongs in every chat lasts about as surely. */
const PROFILE_LASTS = 0.7;

/** Gives each span what it needs to be shown alone, and corrects the classifier's figures by that. */
export function settleWorth(
  message: Spoken,
  spans: StatementSpan[],
  rated: readonly RatedClause[],
  isNote: boolean,
): void {
  for (const [at, standalone] of standalonesOf(message, spans).entries()) {
    const span = spans[at] as StatementSpan;
    const { start, end, wording, leans, expires } = standalone;
    span.alone = { start, end, wording, leans, expires, isAddress: (rated[at] as RatedClause).address >= 0.5 };
    span.profile = profileOf(span, standalone, message);
    span.lasting = lastingOf(span, standalone, isNote);
  }
}

function profileOf({ profile }: StatementSpan, standalone: Standalone, { role, content }: Spoken): number {
  // The assistant's own notes are not the user's words.
  if (role !== 'user' || standalone.isComplaint) return 0;
  if (standalone.isStranded) return USELESS_ALONE * profile;
  const isShortWordOfSelf = standalone.isOfSelf && content.length <= SHORT_WORD_OF_SELF.characters;
  return isShortWordOfSelf ? withOdds(profile, SHORT_WORD_OF_SELF.odds) : profile;
}

function lastingOf(span: StatementSpan, standalone: Standalone, isNote: boolean): number {
  const { expires, isStranded, isComplaint } = standalone;
  const isRoutine = standalone.isRoutine || (span.category === 'temporal' && span.date !== undefined && !expires);
  const lasting = Math.max(span.lasting, PROFILE_LASTS * span.profile, isRoutine ? LEAST_LASTING.routine : 0);
  if (isNote) return LEAST_LASTING.note + (1 - LEAST_LASTING.note) * lasting;
  return isStranded || isComplaint ? USELESS_ALONE * lasting : lasting;
}
