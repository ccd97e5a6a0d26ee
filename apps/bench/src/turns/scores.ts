import { mean } from '../datasets/evidence.ts';
import type { PlayedTurn } from './played.ts';

/** About 400 characters. A need is often a whole long message, of which a passage has to count for all. */
const LETTERS_FOR_FULL_CREDIT = 320;
/** A shorter match could be chance. */
const MATCH_LETTERS = 40;

/** A share from 0 to 1, and the tokens that it cost a turn. */
export interface Score {
  turns: number;
  share: number;
  tokens: number;
}

/** Over the turns that have needs: how much of them the prompt held, and all that memory put there. */
export function needsMet(played: readonly PlayedTurn[]): Score {
  const needy = played.filter(({ needs }) => needs.length > 0);
  const shares = needy.map(({ needs, handed }) => mean(needs.map((need) => shareShown(need, handed))));
  return { turns: needy.length, share: mean(shares), tokens: mean(needy.map(({ tokens }) => tokens)) };
}

/** How often memory added to a turn after a chat's first, which may get a profile, and what it added to any turn. */
export function blocksGiven(played: readonly PlayedTurn[]): Score {
  const later = played.filter(({ opensChat }) => !opensChat);
  return {
    turns: played.length,
    share: mean(later.map(({ addedTokens }) => Number(addedTokens > 0))),
    tokens: mean(played.map(({ addedTokens }) => addedTokens)),
  };
}

/** How much of a need stands word for word in a text, whatever its spaces and punctuation. */
export function shareShown(need: string, text: string): number {
  const wanted = lettersOf(need);
  const shown = lettersOf(text);
  const matchLength = Math.min(MATCH_LETTERS, Math.ceil(wanted.length / 2));
  let covered = 0;
  let coveredUntil = 0;
  for (let start = 0, end = matchLength; end <= wanted.length; start++, end++) {
    if (!shown.includes(wanted.slice(start, end))) continue;
    covered += end - Math.max(start, coveredUntil);
    coveredUntil = end;
  }
  return Math.min(1, covered / Math.min(LETTERS_FOR_FULL_CREDIT, wanted.length));
}

function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}
