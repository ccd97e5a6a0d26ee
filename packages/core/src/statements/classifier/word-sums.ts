import type { Spelling } from '../../text/spelling.ts';
import { emitUsersWord, type WordEmitter } from './features.ts';
import type { LinearModel } from './linear-model.ts';
import { OUTPUTS } from './outputs.ts';

const SLOTS = 1 << 13;

/** Adds a user's word to the model in one step. A word has some ten features, and most words were met a moment ago. */
export function wordAdder(model: LinearModel): WordEmitter {
  const words = new Array<Spelling | undefined>(SLOTS);
  const sums = new Float32Array(SLOTS * OUTPUTS);
  return (word, value) => {
    const slot = (word.textHash ^ word.classHash) & (SLOTS - 1);
    const known = words[slot];
    if (known?.textHash !== word.textHash || known.classHash !== word.classHash || known.stemHash !== word.stemHash) {
      model.sumApart((emit) => emitUsersWord(word, 1, emit), sums, slot * OUTPUTS);
      words[slot] = word;
    }
    model.addSums(sums, slot * OUTPUTS, value);
  };
}
