import type { RatedClause } from '../../statements/classifier/classify.ts';
import { withOdds } from '../../statements/worth.ts';
import { Trait } from '../../text/english/traits.ts';
import { readingOf } from '../../text/message-reading.ts';

/** From this many characters on, a user's message gets the benefit of the doubt, up to this many times the odds. */
const LENGTHY = { characters: 100, odds: 3 };
/** A message so long with no "I" or "we" is most often pasted. It needs to be surer, or likely to last. */
const IMPERSONAL = { characters: 160, odds: 0.3, lastingOdds: 2 };

/**
 * A user's clauses, with their salience corrected by the length of the message. Whoever writes at
 * length has likelier said something that no one clause shows, and loses more by a drop.
 */
export function allowForLength(message: { readonly content: string }, clauses: readonly RatedClause[]): RatedClause[] {
  let ownCharacters = 0;
  let isPersonal = false;
  for (const { start, end, traits } of readingOf(message)) {
    if (traits & Trait.borrowed) continue;
    ownCharacters += end - start;
    isPersonal ||= (traits & Trait.firstPerson) !== 0;
  }
  if (!isPersonal && message.content.length >= IMPERSONAL.characters) return clauses.map(doubted);
  const odds = Math.min(LENGTHY.odds, Math.max(1, (ownCharacters / LENGTHY.characters) ** 2));
  return clauses.map((clause, rank) =>
    rank === 0 ? { ...clause, salience: withOdds(clause.salience, odds) } : clause,
  );
}

function doubted(clause: RatedClause): RatedClause {
  const asStatement = withOdds(clause.salience, IMPERSONAL.odds);
  return { ...clause, salience: Math.max(asStatement, withOdds(clause.lasting, IMPERSONAL.lastingOdds)) };
}
