import { expect, test, vi } from 'vitest';
import { newScope, user } from '../../test/new-scope.ts';

const CONTENT = 'Well, the heron nests on Friday. I live in Oslo.';
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const quotesOf = ({ stored }) => stored[0].statements.map(({ quote }) => quote);
const rememberWith = (extractor, options) =>
  newScope({ extractor, ...options }).remember(user(CONTENT, { createdAt: '2026-03-02' }));

test("an extractor's labels replace the built-in ones, and get their dates", async () => {
  const { stored, warnings } = await rememberWith(() => [{ quote: 'the heron nests on Friday', category: 'temporal' }]);
  expect(warnings).toEqual([]);
  expect(stored[0].categories).toEqual(['temporal']);
  expect(stored[0].statements).toEqual([
    {
      quote: 'the heron nests on Friday',
      start: 6,
      end: 31,
      category: 'temporal',
      date: new Date('2026-03-06'),
      status: 'ended',
    },
  ]);
});

test.each([
  { quote: 'I live in Bergen.', category: 'personal' },
  { quote: 'i live in oslo', category: 'personal' },
  { quote: ' ', category: 'personal' },
  { quote: 'I live in Oslo.', category: 'gossip' },
  null,
])('%j is rejected with a warning, and the rest kept', async (bad) => {
  const result = await rememberWith(() => [bad, { quote: 'the heron', category: 'project' }]);
  expect(result.warnings).toMatchObject([{ code: 'QUOTE_REJECTED', index: 0 }]);
  expect(quotesOf(result)).toEqual(['the heron']);
});

test.each([
  ['throws', () => Promise.reject(new Error('down')), 'EXTRACTOR_FAILED'],
  ['hangs', () => new Promise(() => {}), 'EXTRACTOR_FAILED'],
  ['returns no list', () => ({ statements: [] }), 'EXTRACTOR_FAILED'],
  ['invents every quote', () => [{ quote: 'I am a king', category: 'personal' }], 'QUOTE_REJECTED'],
])('the built-in classifier serves when the extractor %s', async (_, extractor, code) => {
  const result = await rememberWith(extractor, { modelTimeout: 20 });
  expect(codesOf(result)).toEqual([code]);
  expect(quotesOf(result)).toContain('I live in Oslo.');
});

test('an extractor that keeps failing is not asked about the rest of the call', async () => {
  const extractor = vi.fn(() => Promise.reject(new Error('down')));
  const result = await newScope({ extractor }).remember(Array.from({ length: 50 }, () => user(CONTENT)));
  expect(result.stored).toHaveLength(50);
  expect(result.warnings).toHaveLength(50);
  expect(extractor.mock.calls.length).toBeLessThan(15);
});

test('the gate takes its word on what is a statement', async () => {
  const extractor = ({ content }) => (content === 'lol' ? [{ quote: 'lol', category: 'personal' }] : []);
  const { stored } = await newScope({ extractor, gate: true }).remember([user('lol'), user('I live in Oslo.')]);
  expect(stored.map(({ content }) => content)).toEqual(['lol']);
});
