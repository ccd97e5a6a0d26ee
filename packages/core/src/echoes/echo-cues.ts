import { setOf } from '../text/characters/fold.ts';
import { classes, type WordClass } from '../text/english/word-classes.ts';

/** Words that frame what is said, and that a reply leaves out when it repeats it. */
export const FRAMING: ReadonlySet<WordClass> = classes('chatter', 'aside', 'hedge', 'mending', 'today', 'past');

/** Words that place a statement in time, and so are seldom the point of it. */
export const TIMING: ReadonlySet<WordClass> = classes('weekday', 'month', 'soon', 'period', 'moment', 'habit');

/** How a reply speaks of the person that it answers. */
export const SECOND_PERSON: ReadonlySet<string> = setOf('you youre youve youd your yours');
