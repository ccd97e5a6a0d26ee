// Another process, which keeps writing for another user. Each message asks for its longest wait since the last.
import { setTimeout as sleep } from 'node:timers/promises';
import { openMemory } from '@verbatim-memory/core';
import { time } from '../measure/timing.ts';

const PAUSE_MS = 20;

const scope = openMemory({ database: process.argv[2] }).scope({ userId: 'other' });
const write = (): Promise<unknown> => scope.remember({ role: 'user', content: 'Still here.' });
let isAsked = true;
process.on('message', () => {
  isAsked = true;
});
process.on('disconnect', () => process.exit());

await write();
for (let longest = 0; ; await sleep(PAUSE_MS)) {
  longest = Math.max(longest, await time(write));
  if (!isAsked) continue;
  process.send?.(longest);
  isAsked = false;
  longest = 0;
}
