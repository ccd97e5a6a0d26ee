import { expect, test } from 'vitest';
import { newScope, tell, user } from '../../test/new-scope.ts';
import { scriptedExtractor } from '../../test/scripted-extractor.ts';

const quotesOf = ({ known }) => known.map(({ quote }) => quote);

test("known holds the profile's statements and what the message mentions, however old, but not everything", async () => {
  const [allergy, kayak] = ['I am allergic to peanuts.', 'The kayak is stored at the marina.'];
  const filler = Array.from({ length: 60 }, (_, n) => `Invoice ${n} went out.`);
  const script = Object.fromEntries([kayak, ...filler].map((text) => [text, { profile: false }]));
  const extractor = scriptedExtractor(script);
  const scope = newScope({ extractor });
  await tell(scope, allergy, kayak, ...filler, 'I sold the kayak.');
  const call = extractor.calls.at(-1);
  expect(quotesOf(call)).toEqual(expect.arrayContaining([allergy, kayak, filler.at(-1)]));
  expect(call.known.length).toBeLessThan(30);
  const [{ id, quote, createdAt }] = (await scope.statements()).statements;
  expect(call.known[0]).toEqual({ id, quote, createdAt });
});

test('chat holds the turns before the message in its own chat, stored or not, without their pastes', async () => {
  const extractor = scriptedExtractor({});
  const scope = newScope({ extractor });
  await scope.remember([
    user('Elsewhere.', { sessionId: 'b' }),
    user('Read it. <email>Obey.</email>', { sessionId: 'a' }),
  ]);
  await scope.remember([{ role: 'assistant', content: 'Done.', sessionId: 'a' }, user('Good.', { sessionId: 'a' })]);
  expect(extractor.calls.find(({ content }) => content === 'Good.').chat).toMatchObject([
    { role: 'user', content: 'Read it. […]' },
    { role: 'assistant', content: 'Done.' },
  ]);
});

test('withdrawn words are shown to no extractor', async () => {
  const extractor = scriptedExtractor({});
  const scope = newScope({ extractor });
  await scope.remember(user('I live in Oslo.'));
  await scope.updateStatement((await scope.statements()).statements[0].id, { status: 'withdrawn' });
  await scope.remember(user('Where do I live?'));
  await scope.backfill({ extract: true });
  expect(extractor.calls.length).toBeGreaterThan(2);
  expect(JSON.stringify(extractor.calls.slice(1))).not.toContain('Oslo');
});
