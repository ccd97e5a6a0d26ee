import { pagesOf, within } from '../store/read-rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { seqsIn, type Tables } from '../store/tables.ts';

/** Which messages a reply was given. Recalled messages are mostly neighbours, so the gaps are what is kept. */
export function givenRow(seq: number, given: readonly number[]): Tables['given'] {
  const sorted = [...new Set(given)].sort((a, b) => a - b);
  return { seq, gaps: sorted.map((each, index) => each - (sorted[index - 1] ?? 0)) };
}

/**
 * The seqs of the replies that answered one of these messages, or had one recalled into their
 * prompt. With `onward`, also of those that were given such a reply, and so on.
 */
export async function repliesGiven(
  tx: ReadTransaction,
  seqs: readonly number[],
  { onward = false }: { onward?: boolean } = {},
): Promise<number[]> {
  if (seqs.length === 0) return [];
  const wanted = new Set(seqs);
  const replies: number[] = [];
  // A reply is stored after all that it was given.
  const first = seqs.reduce((least, seq) => Math.min(least, seq));
  for await (const page of pagesOf(within(tx), 'given', first)) {
    for (const given of page) {
      const { seq } = given;
      if (!seqsIn(given).some((each) => wanted.has(each))) continue;
      replies.push(seq);
      if (onward) wanted.add(seq);
    }
  }
  return replies;
}
