import { expect, test } from 'vitest';
import { analysed } from '../../test/analysed.ts';
import { newScope, user } from '../../test/new-scope.ts';
import { contextOf } from '../api/options/context-of.ts';
import { predictionErrors } from './predict.ts';

/** For each new message, whether it is a surprise after the stored ones. */
async function surprises(stored, fresh) {
  const messages = [...stored, ...fresh].map((content, i) => user(content, { createdAt: 1e12 + i }));
  const scope = newScope();
  await scope.remember(messages.slice(0, stored.length));
  const claims = messages.map((message, at) => analysed({ ...message, seq: at + 1 }).claims).slice(stored.length);
  const errors = await contextOf(scope).read((tx) => predictionErrors(tx, claims));
  return errors.map((error) => (error > 0.7 && error <= 1 ? 'high' : error));
}

test('is high for a contradiction, and 0 for a repeat, news or chatter', async () => {
  const fresh = ['I prefer npm.', 'I live in Leeds.', 'thanks!', 'I prefer Bun.'];
  expect(await surprises(['I prefer npm.'], fresh)).toEqual([0, 0, 0, 'high']);
});

test('is measured against what holds, not against what was replaced', async () => {
  expect(await surprises(['I prefer npm.', 'I prefer Bun.'], ['I prefer Bun.', 'I prefer npm.'])).toEqual([0, 'high']);
});

test('counts the earlier messages of the same call as said', async () => {
  expect(await surprises([], ['I prefer npm.', 'I prefer Bun.', 'I prefer Bun.'])).toEqual([0, 'high', 0]);
});
