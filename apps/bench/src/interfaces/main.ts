// Every other way in that a person waits for, on chats that the speed was not tuned to, beside the peers in one run.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadRealMem } from '../datasets/load-chats.ts';
import { scratchFolder } from '../measure/scratch.ts';
import { figure, ratio, table } from '../measure/table.ts';
import { fts5Store } from '../peers/fts5-store.ts';
import { LARGEST_FOR_MEM0, mem0Store } from '../peers/mem0-store.ts';
import { verbatimStore } from '../peers/verbatim-store.ts';
import { corpusOfChats } from '../speed/corpus.ts';
import { load } from '../speed/race.ts';
import type { Arena, Row } from './arena.ts';
import { forgetRows, openingRows } from './calls.ts';
import { hookRows, importRows } from './command.ts';
import { middlewareRows } from './middleware.ts';

const { values } = parseArgs({
  options: { data: { type: 'string' }, sizes: { type: 'string', default: '1000,10000' } },
});
const corpus = corpusOfChats(loadRealMem(values.data));

async function measure(size: number): Promise<Row[]> {
  const home = scratchFolder();
  const fts5Path = join(home, 'fts5.db');
  const ours = verbatimStore(join(home, '.verbatim', 'memory.db'));
  const fts5 = fts5Store(fts5Path);
  const peers = size <= LARGEST_FOR_MEM0 ? [fts5, await mem0Store(join(home, 'mem0.db'))] : [fts5];
  const stores = [ours, ...peers];
  const loads = await load(stores, corpus, size);

  let said = size;
  const nextExchange = (): number => {
    said += 2;
    return Math.ceil(said / 2);
  };
  const arena: Arena = { corpus, size, ours, stores, home, fts5Path, nextExchange };
  const inProcess = [...(await middlewareRows(arena)), ...(await openingRows(arena)), ...(await forgetRows(arena))];
  await ours.memory.close();
  fts5.close();
  return [{ call: 'Bulk load', times: loads }, ...inProcess, ...hookRows(arena), ...importRows(arena)];
}

function cellsOf({ call, times: [own = 0, fts5, mem0] }: Row): string[] {
  const beside = (peer: number | undefined): string[] =>
    peer === undefined ? ['', ''] : [figure(peer), ratio(own, peer)];
  return [call, figure(own), ...beside(fts5), ...beside(mem0)];
}

for (const size of values.sizes.split(',').map(Number)) {
  const header = [`${size.toLocaleString('en')} messages, ms`, 'Verbatim', 'FTS5', 'Ratio', 'Mem0', 'Ratio'];
  console.log(table(header, (await measure(size)).map(cellsOf)));
}
