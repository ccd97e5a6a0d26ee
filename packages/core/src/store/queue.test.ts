import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { MemoryError } from '../base/errors.ts';
import { WriteQueues } from './queue.ts';

test('writes of one key keep their order, and other keys do not wait for them', async () => {
  const queues = new WriteQueues(1);
  const order: string[] = [];
  const held = Promise.withResolvers<void>();
  const first = queues.run('a', () => held.promise.then(() => sleep(5)).then(() => order.push('first')));
  const second = queues.run('a', async () => order.push('second'));
  await queues.run('b', async () => order.push('other'));
  held.resolve();
  await Promise.all([first, second]);
  expect(order).toEqual(['other', 'first', 'second']);
});

test('writes that waited out an outage fail at once, and a new one is tried', async () => {
  const queues = new WriteQueues(1);
  let attempts = 0;
  const timeOut = async () => {
    attempts++;
    await sleep(10);
    throw new MemoryError('STORE_UNAVAILABLE', 'No answer.');
  };
  const results = await Promise.allSettled([1, 2, 3].map(() => queues.run('a', timeOut)));
  expect(results).toMatchObject(Array(3).fill({ reason: { code: 'STORE_UNAVAILABLE' } }));
  expect(attempts).toBe(1);
  expect(await queues.run('a', async () => 'stored')).toBe('stored');
});
