import { time } from '../measure/timing.ts';
import type { Contender } from './contenders.ts';
import type { Corpus } from './corpus.ts';

const BATCH = 1000;

export interface Timings {
  contender: Contender;
  load: number;
  writes: number[];
  reads: number[];
}

/** Gives each contender's time in milliseconds. They take turns, so that a busy moment costs them all. */
export async function load(contenders: readonly Contender[], corpus: Corpus, size: number): Promise<number[]> {
  const totals = contenders.map(() => 0);
  // Connecting and loading the tokenizer are not counted.
  for (const contender of contenders) await contender.add(corpus.messages(0, 1));
  for (let start = 1; start < size; start += BATCH) {
    const batch = corpus.messages(start, Math.min(BATCH, size - start));
    for (const [place, contender] of contenders.entries()) {
      totals[place] = (totals[place] ?? 0) + (await time(() => contender.add(batch)));
    }
  }
  return totals;
}

/** Loads them, and then asks every question. A write comes before every read, as in a chat. */
export async function race(contenders: readonly Contender[], corpus: Corpus, size: number): Promise<Timings[]> {
  const loads = await load(contenders, corpus, size);
  const all = contenders.map(
    (contender, place): Timings => ({ contender, load: loads[place] ?? 0, writes: [], reads: [] }),
  );
  for (const [index, question] of corpus.questions.entries()) {
    const message = corpus.messages(size + index, 1);
    for (const { contender, writes } of all) writes.push(await time(() => contender.add(message)));
    for (const { contender, reads } of all) reads.push(await time(() => contender.search(question)));
  }
  return all;
}
