import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { openMemory } from '@verbatim-memory/core';
import { createChatMemory } from '@verbatim-memory/core/adapter';
import { expect, onTestFinished, test, vi } from 'vitest';
import { closeAfterTest } from '../../core/test/stores.ts';
import { jsonLines, SAMPLES } from '../../import/test/samples.ts';
import { hasBrowser, launchBrowser } from './chromium.ts';
import { sandbox } from './run-cli.ts';

const turn = (user_id, session_id, time, content, reply = 'Noted.') => [
  { role: 'user', content, user_id, session_id, timestamp: `2024-${time}:00Z` },
  { role: 'assistant', content: reply, session_id, timestamp: `2024-${time}:05Z` },
];

const LOG = [
  ...turn('ada', 'a1', '03-01T09:00', "I'm allergic to peanuts."),
  ...turn('bob', 'b1', '03-01T09:01', 'We deploy from the heron branch only.'),
  ...turn('ada', 'a1', '03-01T09:02', 'My dentist appointment is on March 8.'),
  ...turn('ada', 'a2', '03-02T10:00', 'My locker code is 7741.'),
  ...turn('ada', 'a2', '03-02T10:01', 'Please forget my locker code.'),
  ...turn('ada', 'a3', '03-04T10:00', 'When is my dentist appointment?', 'On Friday.'),
  ...turn('ada', 'a3', '03-04T10:01', 'Thanks!'),
  ...turn('ada', 'a4', '03-20T10:00', 'When was my dentist appointment?'),
  ...turn('ada', 'a4', '03-20T10:01', 'What is my locker code?'),
  ...turn('bob', 'b2', '03-21T10:00', 'Which branch do we deploy from?'),
];

async function replay(records, flags = []) {
  const box = sandbox();
  const result = await box.run(['replay', '--json', ...flags, box.write('log.jsonl', jsonLines(records))]);
  const turns = result.stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
  return { ...box, ...result, turns };
}

/** The blocks that a live application would have got, with the real clock set to each message's time. */
async function liveBlocks(userId, options) {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const blocks = [];
  const memory = closeAfterTest(openMemory({ database: ':memory:' }));
  const chat = createChatMemory(
    { memory, userId, timeout: 60_000, ...options, onRecall: ({ text }) => blocks.push(text) },
    '',
  );
  const prompts = {};
  const calls = [];
  for (const { role, content: text, session_id: sessionId, timestamp } of LOG.filter(
    (each) => each.session_id[0] === userId[0],
  )) {
    vi.setSystemTime(timestamp);
    prompts[sessionId] = [...(prompts[sessionId] ?? []), { role, text }];
    if (role === 'user') calls.push(await chat.begin(prompts[sessionId], { sessionId }));
    else await calls.pop().finish({ text, final: true });
  }
  return blocks;
}

test.each([
  [[], {}],
  [['--no-profile', '--no-strict', '--budget', '90'], { profile: false, strict: false, budget: 90 }],
])('with %j, each turn gets the block that it would have got live, and nothing is stored', async (flags, options) => {
  const { turns, status, home } = await replay(LOG, flags);
  expect(status).toBe(0);
  expect(turns.map(({ text }) => text)).toEqual([
    ...(await liveBlocks('ada', options)),
    ...(await liveBlocks('bob', options)),
  ]);
  expect(readdirSync(home)).toEqual(['log.jsonl']);
});

test("it runs on the log's clock, and says what was held back and why", async () => {
  const { turns, stderr } = await replay(LOG);
  const [before, after, locker] = ['When is', 'When was', 'What is'].map((start) =>
    turns.find(({ content }) => content.startsWith(start)),
  );
  expect(before.text).toMatch(/Today is 2024-03-04.*peanuts.*March 8/s);
  expect([before.text.includes('(ended'), after.text.includes('(ended')]).toEqual([false, true]);
  expect(locker.text).not.toContain('7741');
  expect(locker.heldBack).toContainEqual(
    expect.objectContaining({ reason: 'withdrawn', quote: expect.stringContaining('7741') }),
  );
  expect(locker.promptTokens).toBe(after.tokens + locker.tokens);

  const given = turns.filter(({ text }) => text !== '');
  expect(stderr).toContain('Replayed 10 turns of 2 users in 6 chats.');
  expect(stderr).toContain(`Given a block: ${given.length} turns (${given.length * 10}%)`);
  expect(stderr).toContain(`Tokens added: ${given.reduce((sum, { tokens }) => sum + tokens, 0)} in all`);
  expect(stderr).toMatch(/withdrawn passages?, kept from 1 turn that matched: the person asked/);
});

test('a log with no chats, undated replies, reused ids and a bad line is played as far as it can be', async () => {
  const { turns, status, stderr } = await replay([
    { role: 'assistant', content: 'How can I help?' },
    { id: 1, role: 'user', content: 'We deploy from the heron branch only.', date: '2024-03-01' },
    { role: 'assistant', content: 'Noted.' },
    { role: 'assistant', content: 'Anything else?' },
    { role: 'user', content: 'Hm.', metadata: 'none' },
    { id: 1, role: 'user', content: 'Which branch do we deploy from?', date: '2024-03-05' },
  ]);
  expect(turns).toMatchObject([
    { reply: 'Noted.\n\nAnything else?' },
    { text: expect.stringContaining('heron branch only') },
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/log.jsonl, line 5: metadata must/)]);
});

test("Mem0's notes are known to the chats after them, a file given twice is played once, and --user picks one", async () => {
  const { run, write } = sandbox();
  const notes = {
    results: [{ id: '1', memory: 'User is allergic to penicillin', user_id: 'bob', created_at: '2024-03-10' }],
  };
  const log = write('log.jsonl', jsonLines(LOG));
  const { stdout } = await run([
    'replay',
    '--json',
    '--user',
    'bob',
    log,
    log,
    write('mem0.json', JSON.stringify(notes)),
  ]);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).text.includes('penicillin')),
  ).toEqual([false, true]);
});

test.each(['chatgpt', 'claude-code', 'verbatim'])('it plays a file of the format %s', async (format) => {
  const exported = [
    { type: 'header', format, version: 2 },
    { type: 'message', id: 'm1', role: 'user', content: 'Hello.', createdAt: '2024-03-01T09:00:00.000Z' },
  ];
  expect(await replay(SAMPLES[format] ?? exported)).toMatchObject({ status: 0, turns: [{ userId: 'default' }] });
});

test('--html does not take a log for the page', async () => {
  const { run, write } = sandbox();
  const log = write('log.jsonl', jsonLines(LOG));
  expect(await run(['replay', '--html', log, log])).toMatchObject({ status: 1 });
  expect(readFileSync(log, 'utf8')).toBe(jsonLines(LOG));
});

test.runIf(hasBrowser)('the page shows each turn beside its block, as text, and loads nothing', async () => {
  const markup = `</div></title><script>document.title = 'ran'</script><img src="x.png"> &amp; "'`;
  const said = `Our deploy banner is ${markup}`;
  const log = [
    ...turn(markup, markup, '02-01T09:00', said, markup),
    ...turn(markup, 'x', '02-02T09:00', 'What is our deploy banner?'),
    ...LOG,
  ];
  const { home, turns } = await replay(log, ['--html', 'page.html', '--budget', '500']);
  const path = join(home, 'page.html');
  expect(statSync(path).mode & 0o777).toBe(0o600);

  const page = await closeAfterTest(await launchBrowser()).newPage();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  expect(await page.title()).toBe('Verbatim replay');
  expect(await page.locator('script, img').count()).toBe(0);
  expect(await page.locator('body').innerText()).toContain('Settings: --budget 500.');
  expect(await page.locator('.said').allTextContents()).toEqual(turns.map(({ content }) => content));
  expect(await page.locator('.block').allTextContents()).toEqual(turns.flatMap(({ text }) => text || []));
  expect(turns[1].text).toContain('document.title');

  await page.locator('summary', { hasText: 'ada' }).click();
  await page.locator('figure').nth(1).locator('a').last().click();
  const target = page.locator(':target');
  expect(await target.innerText()).toMatch(/What is my locker code\?.*Held back, withdrawn: My locker code is 7741/s);
  const [left, right] = await Promise.all(['Turn', 'Block'].map((name) => target.getByLabel(name).boundingBox()));
  expect([right.y, right.x > left.x]).toEqual([left.y, true]);
  await page.getByRole('checkbox').check();
  expect(await page.getByText('Thanks!', { exact: true }).isVisible()).toBe(false);
  expect(requests).toEqual([pathToFileURL(path).href]);
});
