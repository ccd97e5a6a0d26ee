import { setOf } from '../characters/fold.ts';
import { classes, type WordClass } from './word-classes.ts';

type Classes = ReadonlySet<WordClass>;
type Words = ReadonlySet<string>;

export const SUBJECTS: Classes = classes('self', 'us', 'they');
export const NOUN_OPENERS: Classes = classes('mine', 'theirs', 'article', 'it');
export const VERBS: Classes = classes('be', 'was', 'have', 'using', 'must', 'will', 'broken', 'liking', 'disliking');
export const REQUEST_OPENERS: Classes = classes('wh', 'modal', 'please', 'let', 'order');
export const AUXILIARIES: Classes = classes('be', 'was', 'do', 'have', 'modal', 'will', 'not');
export const ASKED_OF: Classes = classes('you', 'self', 'us', 'it');
/** What a verb takes as its object, and a noun is seldom followed by. */
export const OBJECT_OPENERS: Classes = classes('article', 'object', 'mine', 'theirs', 'it');
/** Words that a clause may open with before it says anything: "ok so", "btw". */
export const PRELUDES: Classes = classes('chatter', 'joiner', 'aside');
export const PRELUDE_WORDS: Words = setOf('now then also just actually first next no');

/** A clause that opens like this leans on the next one. */
export const LEANING: Words = setOf('if when whenever unless once while after before from by for as in on going');
export const SPLITTING_JOINERS: Words = setOf('and but so plus also btw anyway though whereas');
/** A reason stays with a statement, but the reason for a question or an order is often the only fact in it. */
export const REASONS: Words = setOf('because cause since considering given');
/** Within a sentence these begin a relative clause, and ask nothing. */
export const RELATIVES: Words = setOf('which who');

export const NEGATIONS: Words = setOf('never neither nor nothing nobody none');
/** These open an order though they are no verb. */
export const ORDER_OPENERS: Words = setOf('dont never always');
/** Verbs, besides those of the class `order`, that give an order when they come first. */
export const IMPERATIVES: Words = setOf(`use keep stop avoid prefer go do be take get call ask answer reply respond
  ignore skip leave start build test merge deploy switch implement ensure follow include pick choose plan say talk
  speak address assume treat stick drop forget review investigate verify clean resume proceed book order remind`);

/** Anywhere in a clause, these make it a maybe, a wish or a condition. */
export const SUPPOSING: Words = setOf(`maybe perhaps might possibly hypothetically suppose supposing imagine pretend
  wonder wondering considering tempted someday wish whether`);
/** And so do these pairs. */
export const SUPPOSING_PAIRS: Words = new Set(
  'thinking about,thinking of,toying with,what if,lets say,not sure,we could,i could,one day,may be,i may,we may'.split(
    ',',
  ),
);
export const CONDITIONS: Words = setOf('if unless assuming');

/** What someone may be asked whether they have. */
export const NOTIONS: ReadonlySet<string> = setOf('idea ideas clue clues guess guesses thoughts tips suggestions');
