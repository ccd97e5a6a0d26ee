// Recall, remember, bulk load, cold start, memory and disk, beside the peers in one run.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Memory, openMemory } from '@verbatim-memory/core';
import { loadDatasets } from '../datasets/load.ts';
import { scratchFolder } from '../measure/scratch.ts';
import { figure, ratio, table } from '../measure/table.ts';
import { median, percentile, time } from '../measure/timing.ts';
import { miniSearch, orama } from '../peers/engines.ts';
import { LARGEST_FOR_MEM0 } from '../peers/mem0-store.ts';
import { mem0Table } from './beside-mem0.ts';
import { type Contender, engineContender, fts5Contender, verbatimContender } from './contenders.ts';
import { corpusFrom } from './corpus.ts';
import { race } from './race.ts';

const SMALL_SCOPE = 1000;
const COLD_STARTS = 9;
/** Past this, the libraries that live in memory need gigabytes. */
const LARGEST_IN_MEMORY = 100_000;

const { values } = parseArgs({
  options: { data: { type: 'string' }, sizes: { type: 'string', default: '1000,10000,100000' } },
});
const corpus = corpusFrom(loadDatasets(values.data));
const folder = scratchFolder();

/** How much slower a small scope recalls in the large database than in one of its own. */
async function crowdingRatio(crowded: Memory, size: number): Promise<number> {
  const alone = openMemory({ database: join(folder, `alone-${size}.db`) });
  const sides = [crowded, alone].map((memory) => ({ scope: memory.scope({ userId: 'small' }), reads: [] as number[] }));
  for (const { scope } of sides) await scope.remember(corpus.messages(0, SMALL_SCOPE));
  for (const question of corpus.questions) {
    // Whichever goes second finds the question's words already analysed.
    for (const { scope, reads } of Math.random() < 0.5 ? sides : sides.toReversed()) {
      reads.push(await time(() => scope.recall(question)));
    }
  }
  await alone.close();
  const [beside = 0, apart = 1] = sides.map(({ reads }) => median(reads));
  return beside / apart;
}

/** Cold start in milliseconds, peak memory in megabytes, and bytes a message. */
async function fromDisk({ file }: Contender, size: number): Promise<number[]> {
  if (!file) return [];
  await file.close();
  const starts: number[] = [];
  for (const question of corpus.questions.slice(0, COLD_STARTS))
    starts.push(await time(() => file.askCold([question])));
  return [median(starts), file.askCold(corpus.questions), statSync(file.path).size / size];
}

for (const size of values.sizes.split(',').map(Number)) {
  const ours = verbatimContender(join(folder, `verbatim-${size}.db`));
  const contenders = [ours, fts5Contender(join(folder, `fts5-${size}.db`))];
  if (size <= LARGEST_IN_MEMORY) {
    contenders.push(engineContender('MiniSearch', miniSearch()), engineContender('Orama', orama()));
  }
  const timings = await race(contenders, corpus, size);
  const crowding = await crowdingRatio(ours.memory, size);

  const columns: number[][] = [];
  for (const { contender, load, writes, reads } of timings) {
    const warm = [median(reads), percentile(reads, 0.95), median(writes), (1000 * load) / size];
    columns.push([...warm, ...(await fromDisk(contender, size))]);
  }
  const rows = [
    'Recall, median ms',
    'Recall, p95 ms',
    'One write, median ms',
    'Bulk load, µs a message',
    'Cold start to first answer, ms',
    'Peak memory while recalling, MB',
    'Bytes on disk a message',
  ].map((measure, row) => {
    const cells = columns.map((column) => column[row]);
    const [own = 0, plain = 1] = cells;
    return [measure, ...cells.map((cell) => (cell === undefined ? '' : figure(cell))), ratio(own, plain)];
  });
  const header = [`${size.toLocaleString('en')} messages`, ...contenders.map(({ name }) => name), 'Verbatim / FTS5'];
  console.log(table(header, rows));
  console.log(`A 1,000-message scope beside these takes ${figure(crowding)}× the time that it takes alone.\n`);
  if (size <= LARGEST_FOR_MEM0) console.log(await mem0Table(corpus, size));
}
