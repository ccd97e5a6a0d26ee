import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openMemory, type ScopeOptions } from '@verbatim-memory/core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startChat } from '../../../packages/cli/test/hooks-chat.ts';
import { sandbox } from '../../../packages/cli/test/run-cli.ts';
import { hasPostgres, startPostgres } from '../../../packages/core/test/servers/postgres.ts';
import {
  button,
  forget,
  hasBrowser,
  launchBrowser,
  lineIn,
  newPage,
  openAboutYou,
  openMemoryView,
  quotesIn,
  say,
  timeline,
} from './browser.ts';
import { DemoServer } from './demo-server.ts';

const folder = mkdtempSync(join(tmpdir(), 'verbatim-opened-'));
const database = join(folder, 'memory.db');
const memory = openMemory({ database });
const RULE = 'We deploy from main only.';
const OWN = { userId: 'default' };
const OTHERS = [{ userId: 'default', agentId: 'reviewer' }, { userId: 'sample-developer' }];

async function contentsOf(options: ScopeOptions) {
  return (await memory.scope(options).list()).messages.map(({ content, pinned }) =>
    pinned ? `📌 ${content}` : content,
  );
}

async function start(settings: Record<string, string>) {
  const server = new DemoServer();
  onTestFinished(() => server.dispose());
  return server.start({ DEMO_DB: database, ...settings });
}

beforeAll(async () => {
  const labels = { sessionId: 'agent-session', project: 'github.com/acme/shop' };
  await memory.scope(OWN).remember([
    { role: 'user', content: RULE, ...labels },
    { role: 'user', content: 'The staging server is called heron.', ...labels },
    { role: 'user', content: 'Always run the linter first.', origin: 'note' },
  ]);
  for (const other of OTHERS) await memory.scope(other).remember({ role: 'user', content: 'The word is quokka.' });
});
afterAll(async () => {
  await memory.close();
  rmSync(folder, { recursive: true, force: true });
});

describe.runIf(hasBrowser)("a coding agent's memory", () => {
  async function open(settings: Record<string, string> = {}) {
    const server = await start(settings);
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    return { server, page: await newPage(browser, server.url) };
  }

  test('can be browsed, asked and fixed, and changes only as it is told to', async () => {
    const { server, page } = await open();
    const before = await contentsOf(OWN);
    expect(await quotesIn(await say(page, 'Where do we deploy from?'))).toEqual([RULE]);
    await say(page, 'Releases go out on Tuesdays.');
    await page.reload();
    const told = page.getByRole('article').filter({ hasText: 'Releases go out' });
    await told.waitFor();

    const post = async (path: string, data: object) =>
      (await page.request.post(`${server.url}/api/${path}`, { data })).status();
    expect(await post('sample', {})).toBe(403);
    expect(await post('forget', { kind: 'everything' })).toBe(403);
    expect(await post('session', { persona: 'sample-developer' })).toBe(400);
    for (const field of ['userId', 'agentId', 'database']) {
      expect(await post('recall', { query: 'quokka', [field]: 'reviewer' })).toBe(400);
    }
    expect(await contentsOf(OWN)).toEqual(before);

    await button(told, 'Pin this message').click();
    await button(told, 'Unpin this message').waitFor();
    await openMemoryView(page);
    await timeline(page).getByText('Always run the linter first.').waitFor();
    expect(await page.getByRole('button', { name: /Erase everything|sample|Baker/ }).count()).toBe(0);
    expect(await page.content()).not.toContain('quokka');
    await forget(page, 'heron');
    expect(await contentsOf(OWN)).toEqual([RULE, 'Always run the linter first.', '📌 Releases go out on Tuesdays.']);
    for (const other of OTHERS) expect(await contentsOf(other)).toEqual(['The word is quokka.']);
    expect(await memory.scope(OWN).check()).toEqual({ problems: [] });
    expect(existsSync(join(server.folder, 'memory.db'))).toBe(false);
  });

  test('shows what hooks store while it is open, and they follow what is forgotten there', async () => {
    const box = sandbox();
    const chat = startChat(box, { env: { VERBATIM_GATE: 'off' } });
    const tell = (text: string) => {
      chat.append(chat.user(text));
      return chat.hook('Stop');
    };
    await tell(RULE);
    const { page } = await open({ DEMO_DB: join(box.home, '.verbatim', 'memory.db') });
    await openMemoryView(page);
    await tell('The staging server is called heron.');
    await timeline(page).getByText('called heron').waitFor();
    const ask = () => startChat(box).hook('UserPromptSubmit', { prompt: 'What is our staging server called?' });
    expect(await ask()).toContain('heron');

    // The worst moment: the page has begun to read everything again, and has not yet noted how much there is.
    await page.route('**/api/session', (route) => tell('Releases go out on Tuesdays.').then(() => route.continue()), {
      times: 1,
    });
    await forget(page, 'heron');
    expect(await ask()).not.toContain('heron');
    await timeline(page).getByText('Releases go out').waitFor();
    expect(await box.contents()).toEqual([RULE, 'Releases go out on Tuesdays.']);
  });

  test.runIf(hasPostgres)('can be in Postgres, whose password is never shown', async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const remote = openMemory({ database: postgres.url });
    onTestFinished(() => remote.close());
    const scope = remote.scope(OWN);
    const told = [RULE, "I'm allergic to sesame."];
    await scope.remember(told.map((content) => ({ role: 'user', content, sessionId: content })));

    const { page } = await open({ DEMO_DB: postgres.url });
    expect(await quotesIn(await say(page, 'Where do we deploy from?'))).toEqual([RULE]);
    expect(await page.content()).not.toContain(new URL(postgres.url).password);
    await openAboutYou(page);
    await button(lineIn(page, 'From your chats', 'sesame'), 'Withdraw').click();
    await lineIn(page, 'Withdrawn', 'sesame').waitFor();
    await openMemoryView(page);
    await forget(page, RULE);
    expect((await scope.statements()).statements).toMatchObject([{ quote: told[1], status: 'withdrawn' }]);
    expect(await scope.check()).toEqual({ problems: [] });
  });

  test("shows one agent's scope when that is named", async () => {
    const { page } = await open({ DEMO_AGENT: 'reviewer' });
    await openMemoryView(page);
    await expect.poll(() => timeline(page).locator('.words').allInnerTexts()).toEqual(['The word is quokka.']);
  });
});

test('a slip in the settings stops the server, and creates nothing', async () => {
  const missing = join(folder, 'memroy.db');
  await expect(start({ DEMO_DB: missing })).rejects.toThrow('there is no such file');
  expect(existsSync(missing)).toBe(false);
  await expect(start({ DEMO_USER: 'ada' })).rejects.toThrow(/no messages of user "ada".*user "default" with agent/);
});
