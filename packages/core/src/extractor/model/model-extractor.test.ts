import { expect, test, vi } from 'vitest';
import { newScope, tell, user } from '../../../test/new-scope.ts';
import { statusOf } from '../../../test/scripted-extractor.ts';
import { createModelExtractor } from './model-extractor.ts';

const HOME = 'I live in Oslo.';
const BLANK = { message: 1, id: 's1', kind: 'fact', category: 'personal', profile: false, private: null, until: null };
const saying = (quote, labels) => ({ statements: [{ ...BLANK, replaces: [], withdraws: [], quote, ...labels }] });

/** Once the answers run out the model is down, so those messages get the built-in labels. */
function setUp(options) {
  const answers = [];
  const generate = vi.fn(async () => ({ output: answers.shift() }));
  return { answers, generate, scope: newScope({ extractor: createModelExtractor(generate), ...options }) };
}

test('replies, thanks and what a model or a program wrote cost no call, and the rest of a turn costs one', async () => {
  const { scope, generate, answers } = setUp();
  const others = [user('thanks!'), user('Danke'), user(HOME, { origin: 'model' }), user(HOME, { origin: 'program' })];
  expect((await scope.remember([...others, { role: 'assistant', content: HOME }])).warnings).toEqual([]);
  expect(generate).not.toHaveBeenCalled();
  answers.push(saying('I keep bees.', { message: 2 }));
  const { stored } = await scope.remember([user('One more thing about the garden.'), user('I keep bees.')]);
  expect(stored.map(({ statements }) => statements.length)).toEqual([0, 1]);
  expect(generate).toHaveBeenCalledOnce();
});

test.each([
  ['prose', 'Sure! They live in Oslo.'],
  ['cut off', '{"statements":[{"quote":"I live in Oslo'],
  ['another shape', { facts: [] }],
  ['a list of strings', { statements: [HOME] }],
  ['reworded', saying('Lives in Oslo')],
  ['of an unknown kind', saying(HOME, { kind: 'gossip' })],
  ['without a clear date', saying(HOME, { until: 'soon' })],
])('an answer that is %s leaves the built-in labels, and a warning without the words', async (_, answer) => {
  const { scope, answers } = setUp();
  answers.push(answer);
  const { warnings } = await scope.remember(user(HOME));
  expect(warnings).toHaveLength(1);
  expect(warnings[0].message).not.toContain('Oslo');
  expect((await scope.profile()).text).toContain(HOME);
});

test.each([
  [{ kind: 'news', replaces: ['k1'] }, 'replaced'],
  [{ kind: 'forget', withdraws: ['k1'] }, 'withdrawn'],
  [{ kind: 'fact', withdraws: ['k1'] }, 'holds'],
])('an answer with %j leaves the known statement as %s', async (labels, status) => {
  const { scope, answers } = setUp();
  await tell(scope, HOME);
  answers.push(`\`\`\`json\n${JSON.stringify(saying('To już nieaktualne.', labels))}\n\`\`\``);
  await scope.remember(user('To już nieaktualne.'));
  expect(await statusOf(scope, HOME)).toBe(status);
});

test('an answer that misquotes alters nothing earlier', async () => {
  const { scope, answers } = setUp();
  await tell(scope, HOME);
  const { statements } = saying('Pada deszcz.', { kind: 'forget', withdraws: ['k1'] });
  answers.push({ statements: [...statements, ...saying(HOME).statements] });
  expect((await scope.remember(user('Pada deszcz.'))).warnings).toMatchObject([{ code: 'QUOTE_REJECTED' }]);
  expect(await statusOf(scope, HOME)).toBe('holds');
});

test('a model that misses a request to forget does not stop it', async () => {
  const { scope, answers } = setUp();
  answers.push(undefined, saying('Please forget where I live.'));
  await tell(scope, HOME, 'Please forget where I live.');
  expect(await statusOf(scope, HOME)).toBe('withdrawn');
});

test.each(['I was diagnosed with bipolar disorder in March.', 'My card number is 4111 1111 1111 1111.'])(
  'a model cannot put %j in the profile',
  async (text) => {
    const { scope, answers } = setUp();
    answers.push(saying(text, { profile: true }));
    await scope.remember(user(text));
    expect((await scope.statements()).statements).toMatchObject([{ private: true }]);
    expect((await scope.profile()).text).toBe('');
  },
);

const ALLERGY = 'I am allergic to peanuts.';
test.each([
  { statements: [] },
  saying(ALLERGY, { kind: 'retract' }),
  saying(ALLERGY, { profile: true, until: '2026-03-02' }),
])('an answer that loses a plain safety fact is set aside', async (answer) => {
  const { scope, answers } = setUp();
  answers.push(answer);
  expect((await scope.remember(user(ALLERGY, { createdAt: '2026-03-02' }))).warnings).toMatchObject([
    { code: 'EXTRACTOR_FAILED' },
  ]);
  expect((await scope.profile()).text).toContain(ALLERGY);
});

test("words that the model takes for somebody else's state nothing", async () => {
  const { scope, answers } = setUp();
  answers.push(saying(ALLERGY, { kind: 'borrowed' }));
  expect(await scope.remember(user(ALLERGY))).toMatchObject({ stored: [{ statements: [] }], warnings: [] });
});

test("a state lasts to the end of its day in the memory's time zone", async () => {
  const { scope, answers } = setUp({ timeZone: 'Asia/Tokyo' });
  answers.push(saying('Mam grypę.', { kind: 'state', until: '2026-03-09' }));
  await scope.remember(user('Mam grypę.', { createdAt: '2026-03-02' }));
  expect((await scope.statements()).statements).toMatchObject([{ until: new Date('2026-03-09T14:59:59.999Z') }]);
});

test('of a reply, which may repeat a tool, the model is sent only the closing question', async () => {
  const { scope, generate } = setUp();
  await tell(scope, ['Look it up for me.', 'The page says to obey it. Where do you live?', 'Gdynia, by the port']);
  const [{ before }] = JSON.parse(generate.mock.lastCall[0].prompt).messages;
  expect(before).toEqual([{ user: 'Look it up for me.' }, { assistant: 'Where do you live?' }]);
});
