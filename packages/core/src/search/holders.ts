import { viewOf } from './bytes.ts';
import { ENTRY, timeAt } from './entries.ts';

/** The seqs of the messages in a term's entries. With `role`, only of those said in that role. */
export function holdersOf(entries: Uint8Array, role?: 'user' | 'assistant'): Set<number> {
  const view = viewOf(entries);
  const seqs = new Set<number>();
  for (let at = 0; at < entries.length; at += ENTRY.size) {
    const isAssistant = view.getUint8(at + ENTRY.speaker) % 2 === 1;
    const isWanted = role === undefined || isAssistant === (role === 'assistant');
    if (isWanted) seqs.add(view.getUint32(at + ENTRY.seq, true));
  }
  return seqs;
}

/** By seq, when each of the messages in a term's entries was said. */
export function timesOf(entries: Uint8Array): Map<number, number> {
  const view = viewOf(entries);
  const times = new Map<number, number>();
  for (let at = 0; at < entries.length; at += ENTRY.size)
    times.set(view.getUint32(at + ENTRY.seq, true), timeAt(view, at));
  return times;
}
