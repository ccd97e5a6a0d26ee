// `verbatim serve`, as a process of its own on loopback, beside the same calls on the library.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { type MessageInput, openMemory } from '@verbatim-memory/core';
import { loadDatasets } from '../datasets/load.ts';
import { scratchFolder } from '../measure/scratch.ts';
import { figure, ratio, table } from '../measure/table.ts';
import { mediansInTurn, time } from '../measure/timing.ts';
import { startDurablePostgres } from '../postgres/server.ts';
import { corpusFrom } from '../speed/corpus.ts';

const BIN = join(import.meta.dirname, '../../../../packages/cli/dist/bin.js');
const USERS = 8;
const MESSAGES_EACH = 1000;
const CALLS = 400;
const ROUNDS = 4;

const { values } = parseArgs({ options: { data: { type: 'string' } } });
const corpus = corpusFrom(loadDatasets(values.data));

interface Side {
  remember(userId: string, messages: MessageInput[]): Promise<unknown>;
  recall(userId: string, query: string): Promise<unknown>;
  close(): Promise<unknown>;
}

function library(database: string): Side {
  const memory = openMemory({ database });
  return {
    remember: (userId, messages) => memory.scope({ userId }).remember(messages),
    recall: (userId, query) => memory.scope({ userId }).recall(query),
    close: () => memory.close(),
  };
}

/** With its log on, as it runs by default. */
async function server(database: string): Promise<Side> {
  const token = randomUUID();
  const child = spawn(process.execPath, [BIN, 'serve', '--db', database, '--port', '0', '--json'], {
    env: { VERBATIM_TOKEN: token },
  });
  child.stderr.resume();
  const { url } = JSON.parse((await once(createInterface(child.stdout), 'line'))[0]) as { url: string };
  const agent = new Agent({ keepAlive: true });
  const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
  async function post(path: string, body: object): Promise<unknown> {
    const sent = request(`${url}/v1/users/${path}`, { method: 'POST', agent, headers }).end(JSON.stringify(body));
    const [response] = await once(sent, 'response');
    if (response.statusCode !== 200) throw new Error(`The server answered ${response.statusCode}.`);
    return json(response);
  }
  return {
    remember: (userId, messages) => post(`${userId}/messages`, { messages }),
    recall: (userId, query) => post(`${userId}/recall`, { query }),
    close: () => once(child, 'exit', void child.kill()),
  };
}

type Job = (side: Side, n: number) => Promise<unknown>;
const userOf = (n: number): string => `user-${n % USERS}`;
const JOBS: Record<string, Job> = {
  recall: (side, n) => side.recall(userOf(n), corpus.questions[n % corpus.questions.length] ?? ''),
  remember: (side, n) => side.remember(userOf(n), corpus.messages(MESSAGES_EACH + n, 1)),
};
const numbers = (from: number, count: number): number[] => Array.from({ length: count }, (_, at) => from + at);

/** With one call under way for each user. The sides take turns, so that a busy moment costs them both. */
async function callsASecond(sides: readonly Side[], job: Job): Promise<number[]> {
  const totals = sides.map((side) => ({ side, ms: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const total of totals) {
      const waiting = numbers((2 + round) * CALLS, CALLS / 2).values();
      const work = async (): Promise<void> => {
        for (const n of waiting) await job(total.side, n);
      };
      total.ms += await time(() => Promise.all(numbers(0, USERS).map(work)));
    }
  }
  return totals.map(({ ms }) => (1000 * ROUNDS * CALLS) / 2 / ms);
}

async function measure(store: string, freshDatabase: () => string): Promise<string[][]> {
  const sides = [library(freshDatabase()), await server(freshDatabase())];
  try {
    for (const side of sides)
      for (const n of numbers(0, USERS)) await side.remember(userOf(n), corpus.messages(0, MESSAGES_EACH));
    const rows = [];
    for (const [name, job] of Object.entries(JOBS)) {
      // To warm both sides.
      await mediansInTurn(sides, numbers(0, CALLS), job);
      const [own = 0, served = 0] = await mediansInTurn(sides, numbers(CALLS, CALLS), job);
      const [ownRate = 0, servedRate = 0] = await callsASecond(sides, job);
      rows.push([
        `${store}, ${name}`,
        ...[own, served, served - own, ownRate, servedRate].map(figure),
        ratio(servedRate, ownRate),
      ]);
    }
    return rows;
  } finally {
    for (const side of sides) await side.close();
  }
}

const folder = scratchFolder();
const rows = await measure('SQLite', () => join(folder, `${randomUUID()}.db`));
const postgres = await startDurablePostgres();
rows.push(...(await measure('Postgres', postgres.freshUrl).finally(() => postgres.stop())));
console.log(table(['Call', 'Library ms', 'Server ms', 'Added ms', 'Library, calls a second', 'Server', 'Ratio'], rows));
