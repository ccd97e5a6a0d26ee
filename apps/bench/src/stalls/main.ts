// How long one user's heavy work holds up the event loop, and another process that wants to write.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openMemory } from '@verbatim-memory/core';
import { loadDatasets } from '../datasets/load.ts';
import { scratchFolder } from '../measure/scratch.ts';
import { figure, table } from '../measure/table.ts';
import { startDurablePostgres } from '../postgres/server.ts';
import { corpusFrom } from '../speed/corpus.ts';
import { jobsOn } from './jobs.ts';
import { longestStall } from './watch.ts';

const HEADER = ['Work', 'CPU ms', 'Longest stall, CPU ms', 'Wall ms', "Another process's longest write, ms"];

const { values } = parseArgs({
  options: {
    data: { type: 'string' },
    size: { type: 'string', default: '5000' },
    store: { type: 'string' },
    only: { type: 'string', default: '' },
  },
});
const corpus = corpusFrom(loadDatasets(values.data));

async function measure(name: string, database: string): Promise<void> {
  const memory = openMemory({ database });
  // A process loads its tables once, which is no part of any job.
  const warm = memory.scope({ userId: 'warm' });
  await warm.remember(corpus.messages(0, 200));
  await warm.recall(corpus.questions[0] ?? '');
  await warm.clear();

  const other = fork(join(import.meta.dirname, 'other-writer.ts'), [database], { execArgv: [] });
  await once(other, 'message');
  const rows: string[][] = [];
  for (const [job, work] of Object.entries(jobsOn(memory, corpus, Number(values.size)))) {
    if (!new RegExp(values.only).test(job)) continue;
    const { totalCpu, cpu, wall } = await longestStall(work);
    other.send('report');
    const [wait] = (await once(other, 'message')) as [number];
    rows.push([job, ...[totalCpu, cpu, wall, wait].map(figure)]);
  }
  other.disconnect();
  await once(other, 'exit');
  await memory.close();
  console.log(`${name}\n\n${table(HEADER, rows)}`);
}

if (values.store !== 'postgres') await measure('SQLite', join(scratchFolder(), 'memory.db'));
if (values.store !== 'sqlite') {
  const server = await startDurablePostgres();
  await measure('Postgres', server.url).finally(() => server.stop());
}
