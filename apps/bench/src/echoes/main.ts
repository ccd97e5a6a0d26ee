// How many replies `forget(…, { echoes: true })` would take with each user message of real chats.
import { parseArgs } from 'node:util';
import { openMemory } from '@verbatim-memory/core';
import { loadLongMemEval } from '../datasets/load.ts';
import { percent, table } from '../measure/table.ts';

const HISTORIES = 8;
/** Longer messages are pasted documents, which nobody forgets as one fact. */
const LONGEST_MESSAGE = 700;

const { values } = parseArgs({ options: { data: { type: 'string' } } });
const histories = loadLongMemEval(values.data).histories.slice(-HISTORIES);
if (histories.length === 0) throw new Error(`Found no longmemeval_s*.json under ${values.data}.`);

const totals = { messages: 0, tookAnswer: 0, tookElsewhere: 0, elsewhere: 0 };
const memory = openMemory({ database: ':memory:' });
for (const { id: userId, messages } of histories) {
  const scope = memory.scope({ userId });
  await scope.remember(messages, { onConflict: 'skip' });
  const chatOf = new Map(messages.map(({ id, sessionId }) => [id, sessionId]));
  for (const [place, { id, role, content, sessionId }] of messages.entries()) {
    if (role !== 'user' || content.trim() === '' || content.length > LONGEST_MESSAGE) continue;
    const { forgotten } = await scope.forget(id, { echoes: true, dryRun: true });
    const elsewhere = forgotten.filter((taken) => chatOf.get(taken) !== sessionId).length;
    totals.messages++;
    totals.tookAnswer += Number(forgotten.includes(messages[place + 1]?.id ?? ''));
    totals.tookElsewhere += Number(elsewhere > 0);
    totals.elsewhere += elsewhere;
  }
}
await memory.close();

const { messages, tookAnswer, tookElsewhere, elsewhere } = totals;
const header = ['Messages', 'Took its answer, %', 'Took a reply in another chat, %', 'Such replies'];
console.log(table(header, [[messages, percent(tookAnswer / messages), percent(tookElsewhere / messages), elsewhere]]));
