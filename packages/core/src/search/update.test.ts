import { expect, test } from 'vitest';
import { idsOf, newScope, user } from '../../test/new-scope.ts';
import { smallTalk } from '../../test/recall/histories.ts';
import { contextOf } from '../api/options/context-of.ts';
import { termsOf } from '../text/words.ts';
import { auditIndex } from './audit.ts';
import { similarMessages } from './similar.ts';

const QUESTIONS = ['night train', 'Was the bakery closed for two days?', 'rained', 'What happened on 1 January 2026?'];

async function answers(scope) {
  const results = await Promise.all(QUESTIONS.map((question) => scope.recall(question, { now: '2026-02-01' })));
  return results.map(({ text, messages }) => [text, messages.map(({ score }) => score)]);
}

test('a history recalls the same however it arrived', async () => {
  const history = smallTalk(500);
  // What a message ends is settled as it is stored, so that does depend on the order.
  const [ordered, shuffled] = [newScope({ changes: false }), newScope({ changes: false })];
  await ordered.remember(history);
  const mixed = history.map((_, i) => history[(i * 137) % history.length]);
  for (let at = 0; at < mixed.length; at += 19) await shuffled.remember(mixed.slice(at, at + 19));
  const { index, lastSeq } = await contextOf(shuffled).read(async ({ state }) => state);
  expect(index.postedUpTo).toBeLessThan(lastSeq);
  expect(await answers(shuffled)).toEqual(await answers(ordered));
});

test('forgetting and editing leave the index as if the old words had never been said', async () => {
  const history = smallTalk(120);
  const [changed, clean] = [newScope(), newScope()];
  const [posted, waiting] = [user('A zebra on the night train', { id: 'a' }), user('A zebra bakery', { id: 'b' })];
  await changed.remember([posted, { ...history[0], content: 'A zebra' }, ...history.slice(1)]);
  await changed.remember(waiting);
  await changed.forget(['a', 'b']);
  await changed.remember(history[0], { onConflict: 'replace' });
  await clean.remember(history);
  expect(idsOf(await changed.recall('zebra'))).toEqual([]);
  expect(await answers(changed)).toEqual(await answers(clean));
  expect(await contextOf(changed).read(auditIndex)).toEqual([]);
});

test('finds messages on both sides of the edge of a block', { timeout: 60_000 }, async () => {
  const scope = newScope();
  await scope.remember(user('first'));
  await contextOf(scope).write(async ({ state }) => {
    state.lastSeq = 8160;
  });
  await scope.remember(smallTalk(70).map((each, i) => ({ ...each, content: `Zebra ${i}` })));
  expect((await scope.recall('zebra')).messages).toHaveLength(70);
  expect(await contextOf(scope).read(auditIndex)).toEqual([]);
});

test('the audit notices lost postings and wrong totals', async () => {
  const scope = newScope();
  await scope.remember(smallTalk(100));
  await contextOf(scope).write(async ({ store, state }) => {
    await store.replacePostings([{ block: 0, term: termsOf('bakery')[0], data: new Uint8Array() }]);
    state.index.terms++;
  });
  expect(await contextOf(scope).read(auditIndex)).toEqual([
    expect.stringContaining('Block 0'),
    expect.stringContaining('total of terms'),
  ]);
});

test('gives the most similar messages for each text', async () => {
  const scope = newScope();
  await scope.remember([user('Tabs for indenting'), user('Spaces for indenting'), user('Lunch is at noon')]);
  const found = await contextOf(scope).read((tx) => similarMessages(tx, ['indent with tabs', 'lunch', 'zebra'], 2));
  expect(found).toEqual([[1, 2], [3], []]);
});
