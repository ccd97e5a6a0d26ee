import { hashPair, hashText } from '../../text/characters/hash.ts';
import type { Clause } from '../../text/clauses.ts';
import type { Word } from '../../text/words.ts';
import type { FeatureSink } from './features.ts';
import { asOfSetting } from './setting.ts';

const BEFORE = hashText('<before>');
const AFTER = hashText('<after>');
/** In words, each way. */
const REACH = 12;
const VALUE = 0.2;

/**
 * The words around a clause. "I have diabetes" is not the speaker's after "fix the grammar", and "I told nobody" is
 * private after a diagnosis. `place` is where the clause's words begin among `all` of the message's.
 */
export function emitNeighbours(all: readonly Word[], place: number, { words }: Clause, emit: FeatureSink): void {
  const emitFrom = (side: number, from: number, to: number): void => {
    for (let at = Math.max(0, from); at < Math.min(all.length, to); at++) {
      const { terms, spelling } = all[at] as Word;
      emit(asOfSetting(hashPair(side, terms[0] ?? spelling.textHash)), VALUE);
    }
  };
  emitFrom(BEFORE, place - REACH, place);
  emitFrom(AFTER, place + words.length, place + words.length + REACH);
}
