import { setOf } from '../characters/fold.ts';

export const ASKS_WHEN: RegExp =
  /\b(?:when|how long|(?:what|which) (?:year|month|week|day|date|time)|how many (?:year|month|week|day)s)\b/i;
export const ASKS_NAME: RegExp = /\b(?:who|whom|whose|where|which|names?|named|called|titled?)\b/i;
export const ASKS_WHY: RegExp = /\b(?:why|reasons?|how come|what (?:made|caused))\b/i;

const TOLD =
  'said|told|gave|wrote|made|(?:suggest|recommend|mention|explain|list|show)ed|(?:propos|provid|advis|describ|creat)ed';
export const ASKS_ABOUT_ASSISTANT: RegExp = new RegExp(
  `\\b(?:did you|you(?:'ve| have| had)? (?:\\w+ly )?(?:${TOLD})|your (?:\\w+ )?(?:suggestion|recommendation|advice|answer)s?)\\b`,
  'i',
);

/** Words for the act of talking or of asking for help, which the message that is wanted seldom holds. */
export const TALK_WORDS = `discuss discussion talk say said tell told mention chat conversation speak spoke ask remember
  recall remind happen recap summarize summarise summary recommend recommendation suggest suggestion please ok okay`;

/** Words that name no topic, beside a date or in a follow-up: "what did we work on?", "which would you pick?" */
export const VAGUE_WORDS = `work go get done cover topic thing stuff everything show give list think pick choose idea
  best good better option advice yes yeah sure thanks one first second third last time previous earlier recent latest session left`;

/** These stand for something that was said earlier in the chat. */
export const POINTERS: ReadonlySet<string> = setOf(
  'it its that thats those these them they one ones former latter there',
);

/** A turn that opens like this carries on the one before: "and for Leo?", "what about Friday?" */
export const CARRIES_ON: RegExp = /^\W*(?:(?:ok|okay|so|right|great|thanks)\W+)*(?:and|or|what about|how about)\b/i;
