import { describe, expect, test } from 'vitest';
import type { ChatMessage } from '../src/common/types.ts';
import {
  button,
  hasBrowser,
  inspector,
  loadSample,
  messageField,
  newChat,
  openMemoryView,
  replies,
  replyTo,
  say,
} from './browser.ts';
import { sharedDemo } from './shared-demo.ts';

describe.runIf(hasBrowser)('replies from a model', () => {
  const demo = sharedDemo({ withModel: true });

  const chatRoute = () => `chats?id=${new URL(demo.page.url()).searchParams.get('chat')}`;

  async function startEndlessReply(text: string) {
    demo.model.next = { text: 'Once upon a time', outcome: 'hang' };
    await messageField(demo.page).fill(text);
    await messageField(demo.page).press('Enter');
    await demo.page.getByText('Once upon a time').waitFor();
  }

  async function expectRetryToMend() {
    const { page } = demo;
    demo.model.next = { text: 'All is well.' };
    await button(replies(page), 'Try again').click();
    await page.locator('[role=log][aria-busy=false]', { hasText: 'All is well.' }).waitFor();
    expect(await demo.api(chatRoute())).toMatchObject([{ role: 'user' }, { parts: [{ text: 'All is well.' }] }]);
    expect(await page.getByRole('article').count()).toBe(2);
    expect(await page.getByRole('log').getByRole('alert').count()).toBe(0);
  }

  test.each([
    [{ text: '' }, 'The model sent an empty reply.'],
    [{ text: 'It begins', outcome: 'length' }, "cut short by the model's limit on length"],
    [{ text: 'It begins', outcome: 'break' }, 'broke off, so this reply is cut short'],
    [{ text: '', outcome: 'drop' }, 'could not be reached'],
    [{ text: 'bad key', outcome: 'fail', status: 401 }, 'refused the key'],
    [{ text: 'oops', outcome: 'fail', status: 503 }, 'has a problem of its own'],
  ] as const)('%j is explained at once, and can be tried again', async (next, words) => {
    demo.model.next = next;
    const reply = await say(demo.page, 'Tell me a story.');
    expect(await reply.getByRole('alert').innerText()).toContain(words);
    expect((await demo.api(chatRoute()))[1].metadata.state).toBeDefined();
    await expectRetryToMend();
  });

  test('Escape stops a reply from anywhere on the page, and it says so at once', async () => {
    await startEndlessReply('Tell me a story.');
    await inspector(demo.page).getByRole('slider').press('Escape');
    await replies(demo.page).getByText('This reply was stopped').waitFor();
    await expectRetryToMend();
  });

  test('a new chat is listed at once, and its reply goes on when Escape is pressed elsewhere', async () => {
    const { page } = demo;
    await startEndlessReply('Tell me a story.');
    const link = page.getByRole('list', { name: 'Chats' }).getByRole('link', { name: 'Tell me a story.' });
    expect(await link.count()).toBe(1);
    for (const leave of [openMemoryView, newChat]) {
      await leave(page);
      await page.keyboard.press('Escape');
    }
    await link.click();
    await page.getByText('Once upon a time').waitFor();
    await button(page, 'Stop').click();
    await replies(page).getByText('This reply was stopped').waitFor();
  });

  test('a double click on Send sends one message, and its reply goes on', async () => {
    const { page, model } = demo;
    model.next = { text: 'Once upon a time', outcome: 'hang' };
    await messageField(page).fill('Tell me a story.');
    await button(page, 'Send').dblclick({ delay: 40 });
    await page.getByText('Once upon a time').waitFor();
    expect([model.prompts.length, await page.getByRole('article').count()]).toEqual([1, 2]);
    await button(page, 'Stop').click();
    await replies(page).getByText('This reply was stopped').waitFor();
  });

  test('a lower budget late in a chat gives a smaller block, and not none', async () => {
    const { page } = demo;
    await loadSample(page);
    const slider = inspector(page).getByRole('slider');
    await slider.fill('1000');
    const questions = ['What did we decide about the storefront?', 'What did I plan for the booking app?'];
    for (const question of [...questions, 'How did I fix the webhooks?']) await say(page, question);
    const chat = chatRoute();
    const blocks = async (): Promise<number[]> =>
      (await demo.api(chat)).flatMap(({ metadata }: ChatMessage) => metadata?.recall?.tokens ?? []);
    expect((await blocks()).reduce((sum, tokens) => sum + tokens)).toBeGreaterThan(6 * 100);

    await slider.fill('100');
    await demo.api('profile', { text: 'My kayak is called Puffin.' });
    await say(page, 'What is my kayak called?');
    expect(demo.model.prompts.at(-1)).toContain('Puffin');
    expect((await blocks()).at(-1)).toBeLessThanOrEqual(100);
  });

  test('the profile opens a chat, and the panel says so', async () => {
    const { page } = demo;
    await say(page, "I'm vegetarian.");
    await newChat(page);
    await say(page, 'Hello!');
    expect(demo.model.prompts.at(-1)).toContain("I'm vegetarian.");
    expect(await inspector(page).innerText()).toMatch(/Only the profile\..*About you.*I'm vegetarian/s);
  });

  test('a message sent while the server is down is marked unsent, and is not lost', async () => {
    const { page, server } = demo;
    const unsent = page.getByRole('article', { name: 'Unsent message' });
    const { port } = new URL(server.url);
    await server.stop();
    await messageField(page).fill('My bike is green.');
    await messageField(page).press('Enter');
    await unsent.getByText('Not sent. The server did not answer').waitFor();
    await server.start({ PORT: port });

    await newChat(page);
    await page.getByRole('link', { name: /^My bike is green.*not sent/s }).click();
    await say(page, 'My car is red.');
    await page.reload();
    await unsent.getByText('My bike is green.').waitFor();
    expect((await demo.api('session')).stats.messages).toBe(2);

    await replyTo(page, () => button(unsent, 'Try again').click());
    expect(await unsent.count()).toBe(0);
    const sent = await page.getByRole('article', { name: 'Your message' }).locator('.bubble').allInnerTexts();
    expect(sent).toEqual(['My car is red.', 'My bike is green.']);
    expect((await demo.api('recall', { query: 'bike' })).block).toContain('My bike is green.');
  });

  test('a server that stops in the middle of a reply is reported in plain words', async () => {
    const { page, server } = demo;
    const { port } = new URL(server.url);
    await startEndlessReply('Tell me a story.');
    await server.stop();
    await replies(page).getByText('The connection to the server was lost').waitFor();
    await server.start({ PORT: port });
    await expectRetryToMend();
  });
});
