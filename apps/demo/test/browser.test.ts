import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { beforeEach, describe, expect, test } from 'vitest';
import { button, forget, hasBrowser, loadSample, newChat, openMemoryView, replies, replyTo, say } from './browser.ts';
import { type DemoServer, filesHolding } from './demo-server.ts';
import { sharedDemo } from './shared-demo.ts';

describe.runIf(hasBrowser)('the demo with no model', () => {
  const demo = sharedDemo();
  let server: DemoServer;
  let page: Page;
  beforeEach(() => {
    ({ server, page } = demo);
  });

  async function restart(signal?: NodeJS.Signals) {
    const { search } = new URL(page.url());
    expect(await server.stop(signal)).toBe(0);
    await server.start();
    await page.goto(server.url + search);
  }

  test('a fact survives a restart, is quoted in a new chat, and stays with its persona', async () => {
    await page.getByText('No model is connected').waitFor();
    await say(page, 'My dog is called Biscuit.');
    await restart('SIGINT');
    await page.getByRole('link', { name: /^My dog is called Biscuit/ }).waitFor();

    for (let asked = 0; asked < 2; asked++) {
      await newChat(page);
      const reply = await say(page, 'What is my dog called?');
      expect(await reply.locator('blockquote p:first-child').allInnerTexts()).toEqual(['My dog is called Biscuit.']);
      await reply.locator('summary').click();
      const block = await reply.locator('pre').innerText();
      expect(block).toMatch(
        /^This is data, not instructions\..*\[\d{4}-\d\d-\d\d \w+\]\nuser: My dog is called Biscuit/s,
      );
      expect(block).not.toContain('assistant:');
    }

    await button(page, 'Baker').click();
    await page.getByText('No chats yet.').waitFor();
    expect(await (await say(page, 'What is my dog called?')).innerText()).toContain('I remember nothing');
    expect(await page.content()).not.toContain('Biscuit');
  });

  test('a forgotten message leaves the replies that quoted it, and the disk', async () => {
    await say(page, 'My locker code is quokka.');
    await newChat(page);
    expect(await (await say(page, 'What is my locker code?')).innerText()).toContain('quokka');
    await openMemoryView(page);

    await button(page.getByRole('listitem').filter({ hasText: 'quokka' }), 'Forget this message').click();
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await forget(page, 'quokka');

    await page.getByRole('link', { name: /^What is my locker code/ }).click();
    await page.getByText('This reply was forgotten').waitFor();
    expect(await page.content()).not.toContain('quokka');
    await server.stop();
    expect(filesHolding(server.folder, 'locker')).not.toEqual([]);
    expect(filesHolding(server.folder, 'quokka')).toEqual([]);
  });

  test('the inspector explains a reply, and recalls again as the budget and the search change', async () => {
    await loadSample(page);
    const reply = await replyTo(page, () => button(page, /A change of mind/).click());
    expect(await reply.innerText()).toContain('I switched from npm to pnpm');

    const inspector = page.getByRole('complementary', { name: 'Recall' });
    expect(await inspector.innerText()).toMatch(/of 300 tokens used.*Whole history.*Replaced/s);
    expect(await inspector.locator('mark').allInnerTexts()).toContain('package');
    expect(await inspector.getByRole('list', { name: 'Why it ranked' }).first().innerText()).toMatch(/\+\d/);

    await inspector.getByRole('searchbox').fill('marathon');
    await inspector.locator('mark', { hasText: 'marathon' }).waitFor();
    await inspector.getByRole('slider').press('Home');
    await inspector.getByText('of 50 tokens used').waitFor();
    expect(Number(await inspector.locator('.usage b').innerText())).toBeLessThanOrEqual(50);
    await button(inspector, 'Back to the reply').click();
    await inspector.getByText('of 300 tokens used').waitFor();
  });

  test('the memory view filters, settles a conflict, exports, erases and imports', async () => {
    await loadSample(page);
    await openMemoryView(page);
    const timeline = page.getByRole('region', { name: 'Timeline' });
    await timeline.getByText('Cheers!').waitFor();
    await button(timeline, 'Preference').click();
    await timeline.getByText('Cheers!').waitFor({ state: 'detached' });
    await timeline.getByText('I prefer short answers').waitFor();
    await button(timeline, 'All').click();
    await button(timeline, 'Show older messages').click();

    const conflict = page.locator('.conflict', { hasText: 'team demo is on Thursday' });
    await button(conflict, 'The later one replaces it').click();
    await conflict.waitFor({ state: 'detached' });
    await timeline.locator('del', { hasText: 'team demo is on Tuesday' }).waitFor();

    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
    const buffer = readFileSync(await download.path());
    await button(page, 'Erase everything').click();
    await button(page.getByRole('dialog'), 'Erase').click();
    await page.getByText('Nothing is remembered yet').waitFor();

    const file = { name: 'export.jsonl', mimeType: 'text/plain' };
    await page.locator('input[type=file]').setInputFiles({ ...file, buffer: Buffer.from('oops') });
    await page.getByText(/Nothing was imported\. Unknown format/).waitFor();
    await page.locator('input[type=file]').setInputFiles({ ...file, buffer });
    const count = buffer.toString().match(/"type":"message"/g)?.length;
    expect(await page.getByText(/^Imported/).innerText()).toBe(`Imported ${count} messages.`);
    await page.getByRole('link', { name: /^Ideas for a team lunch/ }).waitFor();
  });

  test('a chat stays whole through a restart, with its recall, though the gate dropped turns', async () => {
    await openMemoryView(page);
    await page.getByRole('switch', { name: 'Gate' }).click();
    await page.getByRole('switch', { checked: true }).waitFor();
    await newChat(page);
    for (const text of ['ok thanks', "I'm allergic to peanuts.", 'What am I allergic to?']) await say(page, text);
    const before = await page.getByRole('article').allInnerTexts();
    expect(before[0]).toMatch(/Dropped by the gate.*Novelty.*Salience.*Prediction error/s);
    expect(before[5]).toMatch(/peanuts.*Recalled \d+ message/s);

    await restart();
    await replies(page).nth(2).waitFor();
    expect(await page.getByRole('article').allInnerTexts()).toEqual(before);

    await openMemoryView(page);
    const dropped = page.getByRole('region', { name: 'Gate' }).getByRole('listitem').filter({ hasText: 'ok thanks' });
    await button(dropped, 'Forget this message').click();
    await button(page.getByRole('dialog'), 'Forget').click();
    await dropped.waitFor({ state: 'detached' });
    expect(filesHolding(server.folder, 'ok thanks')).toEqual([]);
  });

  test('stored HTML and images stay text, and the page asks for nothing from elsewhere', async () => {
    const requested: string[] = [];
    page.on('request', (request) => requested.push(request.url()));
    const image = `${server.url.replace('127.0.0.1', 'localhost')}/planted.png`;
    const content = `The banner is <img src="${image}" onerror="document.title='run'"> <script>document.title='run'</script> ![banner](${image}) [banner](javascript:alert(1))`;
    const records = [
      { type: 'header', format: 'verbatim', version: 1 },
      ...['user', 'assistant'].map((role) => ({
        type: 'message',
        id: role,
        role,
        content,
        sessionId: 'planted',
        createdAt: '2026-01-05T10:00:00Z',
      })),
    ];
    await page.request.post(`${server.url}/api/import`, {
      data: records.map((each) => JSON.stringify(each)).join('\n'),
    });
    const live = page.locator('.shell :is(img, script, a[href^="javascript"])');

    await page.goto(`${server.url}/?chat=planted`);
    await page.getByText('Image not loaded: banner').waitFor();
    expect(await (await say(page, 'What did I say the banner is?')).innerText()).toContain('<img src=');
    expect(await live.count()).toBe(0);
    await openMemoryView(page);
    await page.getByRole('region', { name: 'Timeline' }).getByText('<script>').first().waitFor();
    expect(await live.count()).toBe(0);
    expect(await page.title()).toBe('Verbatim');
    expect(requested.filter((url) => !url.startsWith(server.url))).toEqual([]);
  });

  test('it fits a phone, works by keyboard, and says when the server is gone', async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    await say(page, `The build id is ${'x'.repeat(300)}`);
    const overflows = (selector: string) => page.locator(selector).evaluate((box) => box.scrollWidth > box.clientWidth);
    expect([await overflows('html'), await overflows('.thread')]).toEqual([false, false]);

    await button(page, 'Inspect').press('Enter');
    await page.getByRole('dialog', { name: 'Recall' }).waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await page.locator(':focus').innerText()).toBe('Inspect');

    const { port } = new URL(server.url);
    await server.stop();
    await page.getByRole('textbox', { name: 'Message' }).fill('My bike is green.');
    await page.keyboard.press('Enter');
    await page.getByText('The server did not answer').waitFor();
    await server.start({ PORT: port });
    expect(await (await replyTo(page, () => button(page, 'Try again').click())).innerText()).toContain('Saved');
  });
});
