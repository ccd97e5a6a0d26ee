import { setOf } from '../characters/fold.ts';
import { classes, type WordClass } from './word-classes.ts';

export const YES_OR_NO: ReadonlySet<string> = setOf('yes yeah yep yup sure ok okay correct right no nope nah never');

/** Words that answer no question by themselves. */
export const EMPTY_CLASSES: ReadonlySet<WordClass> = classes('chatter', 'hedge', 'please', 'moment');

/** Replies that put a question aside. */
export const EVASIONS = {
  evasion: `not sure, no idea, no clue, dont know, do not know, dont care, do not care, dont remember,
    do not remember, dont mind, do not mind, dunno, idk, never mind, nevermind, whatever, whichever,
    up to you, you pick, you choose, you decide, hold on, hang on, let me, good question, brb,
    doesnt matter, rather not`,
} as const;

/** A question's pronouns, as the one who answers would say them. */
export const FROM_THE_OTHER_SIDE: ReadonlyMap<string, string> = new Map(
  Object.entries({ you: 'I', youre: "I'm", youd: "I'd", youve: "I've", your: 'my', i: 'you', me: 'you', my: 'your' }),
);
