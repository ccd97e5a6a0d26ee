import { setOf } from '../characters/fold.ts';

/** Words that ask the listener to remember something. `store` needs a `memory` after it. */
export const MEMORY_REQUESTS = {
  keep: `remember, memorise, memorize, dont forget, do not forget, never forget, keep in mind,
    keep this in mind, keep that in mind, bear in mind, bear this in mind, bear that in mind,
    make a note, take note, note down, note this down, note that down, for future reference`,
  store: 'save, store, add, commit, put',
  memory: `to memory, in memory, into memory, to your memory, in your memory, into your memory,
    to long-term memory, to your long-term memory, in your long-term memory`,
  reminiscence: 'when, what, how, where, who, why, which, if, whether, that time, the time',
} as const;

/** Words after which a verb is an order. */
export const BEFORE_ORDERS: ReadonlySet<string> = setOf(
  'please pls plz and also so but just ok okay oh hey btw always now',
);
/** And so are these. */
export const ASKING_TO = {
  asking: `can you, could you, will you, would you, can u, could u, want you to, need you to,
    like you to`,
} as const;
/** What may follow "in memory" when the listener's memory is meant, and not a computer's. */
export const AFTER_MEMORY: ReadonlySet<string> = setOf('that please');
