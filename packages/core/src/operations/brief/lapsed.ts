import type { StatementSpan } from '../../statements/stored.ts';

const RECURS =
  /\b(?:every|each|daily|weekly|monthly|yearly|annual(?:ly)?|birthday|anniversary|born|(?:mon|tues|wednes|thurs|fri|satur|sun|week)days|weekends)\b/i;
const BEGINS = /\b(?:starting|as of|since|from now|onwards?|going forward)\b/i;
const CLOCK_TIME = /\d:\d\d|\d ?[ap]m\b|\bnoon\b|\bat \d/i;
const THIS_DAY = /\b(?:today|tonight|this (?:morning|afternoon|evening)|due|by|until)\b/i;

/** Whether a statement was about a deadline or an appointment that is now over. */
export function hasLapsed(
  { date, until, category }: StatementSpan,
  quote: string,
  spokenAt: number,
  now: number,
): boolean {
  if (date === undefined || until === undefined || until > now || RECURS.test(quote) || BEGINS.test(quote))
    return false;
  // "Standup is at 9:30" is dated to the day it was said, but it is a routine.
  if (date <= spokenAt && spokenAt < until && CLOCK_TIME.test(quote) && !THIS_DAY.test(quote)) return false;
  // "I moved to Ghent last month" looks back, and stays true.
  return category === 'temporal' || date > spokenAt;
}
