import type { Audience } from '../block/door.ts';
import { termsIn, wordsOf } from '../text/words.ts';
import { isVague } from './query/cues.ts';
import type { Query } from './query/query.ts';

/** One shared word is too often chance, as in a birthday card and a card number, to give away what is private. */
const SHARE_FOR_PRIVATE = 0.5;

/** For the door: whether a turn is on the subject of a statement that does not come unasked. */
export function turnAudience({ words, asides, borrowed, periods }: Query): Audience {
  const own = words.filter((terms) => !terms.some((term) => asides.has(term) || borrowed.has(term) || isVague(term)));
  return {
    purpose: 'turn',
    isAbout({ start, end, isPrivate, until }, { content, createdAt }) {
      const said = new Set(termsIn(wordsOf(content, start, end)));
      const shared = own.filter((terms) => terms.some((term) => said.has(term))).length;
      if (isPrivate) return shared > 0 && shared >= SHARE_FOR_PRIVATE * own.length;
      return shared > 0 || periods.some(({ from, to }) => createdAt < to && from <= (until ?? createdAt));
    },
  };
}
