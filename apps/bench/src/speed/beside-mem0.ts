import { join } from 'node:path';
import { scratchFolder } from '../measure/scratch.ts';
import { figure, ratio, table } from '../measure/table.ts';
import { median, mediansInTurn } from '../measure/timing.ts';
import { mem0Store } from '../peers/mem0-store.ts';
import { verbatimStore } from '../peers/verbatim-store.ts';
import { type Corpus, spreadOver } from './corpus.ts';
import { race } from './race.ts';

const ROUNDS = 41;
const PAGE = 100;

/** A race of its own, since the garbage of Mem0's searches would be collected in the other peers' time. */
export async function mem0Table(corpus: Corpus, size: number): Promise<string> {
  const folder = scratchFolder();
  const ours = verbatimStore(join(folder, 'verbatim.db'));
  const stores = [ours, await mem0Store(join(folder, 'mem0.db'))];
  const timings = await race(stores, corpus, size);
  const places = spreadOver(size, ROUNDS);
  const measures: [string, number[]][] = [
    ['Bulk load, µs a message', timings.map(({ load }) => (1000 * load) / size)],
    ['One write, median ms', timings.map(({ writes }) => median(writes))],
    ['Recall, median ms', timings.map(({ reads }) => median(reads))],
    ['Get one, median ms', await mediansInTurn(stores, places, (store, place) => store.get(place))],
    [`List ${PAGE}, median ms`, await mediansInTurn(stores, places, (store) => store.list(PAGE))],
    ['Delete one, median ms', await mediansInTurn(stores, places, (store, place) => store.delete(place))],
  ];
  await ours.memory.close();
  return table(
    [`${size.toLocaleString('en')} messages`, 'Verbatim', 'Mem0', 'Verbatim / Mem0'],
    measures.map(([name, [own = 0, peer = 1]]) => [name, figure(own), figure(peer), ratio(own, peer)]),
  );
}
