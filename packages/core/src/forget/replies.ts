import type { NoteInput } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import { seqKey } from '../store/seq-key.ts';

const KIND = 'chat-given';
const PAGE = 2_000;

/**
 * Records which messages a reply was given. Its only source is the reply: were they sources too, forgetting one of
 * them would erase the trail of the others. Recalled messages are mostly neighbours, so the gaps are what is kept.
 */
export function givenNote(replySeq: number, given: readonly number[]): NoteInput {
  const sorted = [...new Set(given)].sort((a, b) => a - b);
  const gaps = sorted.map((seq, index) => seq - (sorted[index - 1] ?? 0));
  return { kind: KIND, key: seqKey(replySeq), value: JSON.stringify(gaps), sources: [replySeq] };
}

function mentionsAny(value: string, wanted: ReadonlySet<number>): boolean {
  let seq = 0;
  for (const gap of JSON.parse(value) as number[]) {
    seq += gap;
    if (wanted.has(seq)) return true;
  }
  return false;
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
  let after = seqs.reduce((least, seq) => Math.min(least, seq));
  for (;;) {
    const [notes = []] = await tx.store.noteRanges([
      { kind: KIND, from: seqKey(after + 1), order: 'asc', limit: PAGE },
    ]);
    for (const note of notes) {
      after = Number(note.key);
      if (!mentionsAny(note.value, wanted)) continue;
      replies.push(after);
      if (onward) wanted.add(after);
    }
    if (notes.length < PAGE) return replies;
  }
}
