import TinyQueue from 'tinyqueue';
import type { Vocabulary } from './vocabulary.ts';

/** A queued pair is the number `rank * POSITIONS + position`, so the lowest rank comes first, then the leftmost. */
const POSITIONS = 2 ** 32;

/**
 * How many tokens byte-pair encoding leaves of one piece. The usual loop rescans the piece after each merge, which
 * takes minutes on a long unbroken run; a queue makes the same merges in the same order.
 */
export function countMerged(bytes: Uint8Array, vocabulary: Vocabulary): number {
  const size = bytes.length;
  if (vocabulary.rankOf(bytes, 0, size) >= 0) return 1;
  // Parts form a linked list, each known by its first byte.
  const next: number[] = new Array(size);
  const previous: number[] = new Array(size);
  const pairRank: number[] = new Array(size);
  const queue = new TinyQueue<number>();
  const offer = (part: number): void => {
    const second = next[part] as number;
    const rank = second < size ? vocabulary.rankOf(bytes, part, next[second] as number) : -1;
    pairRank[part] = rank;
    if (rank >= 0) queue.push(rank * POSITIONS + part);
  };
  for (let part = size - 1; part >= 0; part--) {
    next[part] = part + 1;
    previous[part] = part - 1;
    offer(part);
  }

  let parts = size;
  for (let pair = queue.pop(); pair !== undefined; pair = queue.pop()) {
    const rank = Math.floor(pair / POSITIONS);
    const part = pair - rank * POSITIONS;
    if (pairRank[part] !== rank) continue;
    const absorbed = next[part] as number;
    const following = next[absorbed] as number;
    pairRank[absorbed] = -1;
    next[part] = following;
    if (following < size) previous[following] = part;
    parts--;
    offer(part);
    if (part > 0) offer(previous[part] as number);
  }
  return parts;
}
