import { request } from 'node:http';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { baker } from '../src/server/samples/baker.ts';
import { messagesOf } from '../src/server/samples/sample.ts';
import { button, hasBrowser, newChat, openMemoryView, timeline, upload } from './browser.ts';
import { exportOf, sharedDemo } from './shared-demo.ts';

const FACT = 'My allotment is plot 41, by the railway.';
const REPLY = 'Beans should do well there.';

function gptNode(id: string, parent: string | null, role: string, text: string) {
  const content = { content_type: 'text', parts: [text] };
  return { id, parent, message: { id, author: { role }, create_time: 1_740_000_000, content } };
}

const EXPORTS = {
  ChatGPT: {
    conversation_id: 'garden',
    create_time: 1_740_000_000,
    current_node: 'b',
    mapping: { a: gptNode('a', null, 'user', FACT), b: gptNode('b', 'a', 'assistant', REPLY) },
  },
  Claude: {
    uuid: 'garden',
    created_at: '2025-02-19T21:20:00Z',
    chat_messages: [
      { uuid: 'a', sender: 'human', text: FACT, created_at: '2025-02-19T21:20:00Z' },
      { uuid: 'b', sender: 'assistant', text: REPLY, created_at: '2025-02-19T21:20:05Z' },
    ],
  },
};

describe.runIf(hasBrowser)('importing', () => {
  const demo = sharedDemo();

  async function outcomeOf(name: string, content: string | Uint8Array) {
    await openMemoryView(demo.page);
    await upload(demo.page, name, content);
    return demo.page.locator('[role=status]:has(.note), [role=alert].problem').innerText();
  }
  const exported = async () => (await demo.page.request.get(`${demo.server.url}/api/export`)).text();

  test.each([
    ['ChatGPT', false],
    ['ChatGPT', true],
    ['Claude', false],
    ['Claude', true],
  ] as const)('a %s export (zipped: %s) is imported, and can be recalled', async (product, isZipped) => {
    const json = JSON.stringify([EXPORTS[product]], null, 2);
    const files = { 'conversations.json': json, 'user.json': '{"id":"user-1"}', 'chat.html': '<html></html>' };
    const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
    const outcome = isZipped ? await outcomeOf('my export (1).zip', zip) : await outcomeOf('conversations.json', json);
    expect(outcome).toBe('Imported 2 messages.');
    expect((await demo.api('recall', { query: 'Which plot is my allotment?' })).block).toContain(FACT);
  });

  test('a bad record is named by its line, beside the count of what was imported', async () => {
    const lines = Array.from({ length: 1600 }, (_, n) => ({
      id: `m${n}`,
      content: 'ok',
      role: n === 1500 ? 'wizard' : 'user',
    }));
    const outcome = await outcomeOf('export.jsonl', `${exportOf(lines)}\n{"type":"mess`);
    expect(outcome).toMatch(/^Imported 1,599 messages\.\n.*2 parts of the file could not be read/s);
    expect(outcome).toMatch(/^Line 1502: role must be/m);
    expect(outcome).toMatch(/^Line 1602: the file is cut off/m);
    expect((await demo.api('session')).stats.messages).toBe(1599);
  });

  test('a zip of notes is imported, and an edited file replaces its notes', async () => {
    const { page } = demo;
    const notes = () => timeline(page).locator('.words').allInnerTexts();
    const zip = zipSync({
      'notes/car.md': strToU8('The car is due in May.'),
      'notes/cat.md': strToU8('Feed the cat.'),
    });
    expect(await outcomeOf('notes.zip', zip)).toBe('Imported 2 messages.');
    await outcomeOf('home.md', '- Bins go out on Monday.\n- The boiler is in the loft.');
    const outcome = await outcomeOf('home.md', '- Bins go out on Friday.\n- The boiler is in the loft.');
    expect(outcome).toMatch(/^Imported 1 message\..*Removed 1 note.*Bins go out on Monday/s);
    await expect.poll(notes).not.toContain('Bins go out on Monday.');
    await expect.poll(notes).toHaveLength(4);

    await button(page, 'Put back').click();
    await expect.poll(notes).toHaveLength(5);
  });

  test('an import shows its progress and then its report, whichever page was on show meanwhile', async () => {
    const { page, server } = demo;
    const file = exportOf([{ id: 'fact', content: FACT }]);
    const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
    const headers = { cookie, 'content-length': file.length };
    // The upload is held open, which keeps the import under way for as long as the test needs.
    const slow = request(`${server.url}/api/import?name=slow.jsonl`, { method: 'POST', headers, agent: false });
    slow.write(file.slice(0, 10));
    await expect.poll(() => demo.api('import')).toHaveProperty('progress');
    for (const leave of [newChat, () => page.reload()]) {
      await leave(page);
      await openMemoryView(page);
      await page.getByText('Importing slow.jsonl').waitFor();
    }
    expect(await demo.api('import', file)).toEqual({ error: expect.stringContaining('under way') });

    slow.end(file.slice(10));
    await timeline(page).getByText(FACT).waitFor();
    await newChat(page);
    await openMemoryView(page);
    await page.getByText('Imported 1 message.').waitFor();
    await button(page, 'Dismiss the report').click();
    await page.getByText('Imported 1 message.').waitFor({ state: 'detached' });
  });

  test('two files that number their messages alike are both kept', async () => {
    const fileOf = (content: string) => JSON.stringify([{ id: 1, role: 'user', content }]);
    for (const content of [FACT, REPLY]) expect(await demo.api('import', fileOf(content))).toMatchObject({ stored: 1 });
    expect(await demo.api('import', fileOf(REPLY))).toMatchObject({ stored: 0, skipped: 1 });
  });

  test.each([
    ['empty.json', '', /no records in it/],
    ['photo.png', new Uint8Array([137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 255]), /Unknown format/],
    ['cut.zip', zipSync({ 'conversations.json': strToU8('[]') }).slice(0, 40), /zip archive is damaged/],
    ['photos.zip', zipSync({ 'cat.jpg': strToU8('cat') }), /No file in a known format/],
  ])('%s gets a message that names the cause', async (name, content, cause) => {
    expect(await outcomeOf(name, content)).toMatch(cause);
  });

  test("one persona's export imports whole beside the other's sample", async () => {
    await demo.api('sample', {});
    const developer = await demo.api('session');
    const file = await exported();
    await demo.api('session', { persona: 'sample-baker' });
    await demo.api('sample', {});
    const before = await demo.api('session');

    expect(await demo.api('import', file)).toMatchObject({ stored: developer.stats.messages, skipped: 0 });
    const after = await demo.api('session');
    expect(after.chats).toHaveLength(before.chats.length + developer.chats.length);
    expect(after.suggestions).toEqual(before.suggestions);
  });

  test('so does a sample that the first release stored under the same ids', async () => {
    await demo.api('sample', {});
    const before = await demo.api('session');
    const lunch = await demo.api('chats?id=sample-chat-1');
    const released = messagesOf({ ...baker, idPrefix: 'sample-chat-' }, Date.UTC(2025, 5, 1));
    const file = exportOf(released);

    expect(await demo.api('import', file)).toMatchObject({ stored: released.length, skipped: 0 });
    expect(await demo.api('import', file)).toMatchObject({ stored: 0, skipped: released.length });
    expect((await demo.api('session')).chats).toHaveLength(before.chats.length + baker.chats.length);
    expect(await demo.api('chats?id=sample-chat-1')).toEqual(lunch);

    await demo.api('session', { persona: 'sample-baker' });
    await demo.api('import', file);
    await demo.api('sample', {});
    expect(await demo.api('session')).toMatchObject({
      stats: { messages: released.length },
      suggestions: baker.suggestions,
    });
  });
});
