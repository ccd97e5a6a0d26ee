import { setOf } from '../characters/fold.ts';
import { classes, type WordClass } from './word-classes.ts';

type Classes = ReadonlySet<WordClass>;
type Words = ReadonlySet<string>;

/** A restatement keeps these exactly. */
export const VALUE_CLASSES: Classes = classes('date', 'measure', 'weekday', 'month', 'code');
/** A restatement adds or drops these freely. */
export const IDLE_CLASSES: Classes = classes('chatter', 'aside');
export const IDLE_WORDS: Words = setOf('use uses using really also too very always said mentioned told know way');
/** Grammar that changes what is said. */
export const TELLING_CLASSES: Classes = classes('they', 'theirs', 'was');
export const TELLING_WORDS: Words = setOf('off up out under over like may right');
/** With one of these, the order of the other words matters. */
export const DIRECTING_WORDS: Words = setOf('over than not instead from to before after into');
