import { describe, expect, test } from 'vitest';
import {
  askToForget,
  button,
  confirmForgetting,
  hasBrowser,
  inspector,
  newChat,
  openChat,
  openMemoryView,
  replies,
  say,
  timeline,
} from './browser.ts';
import { exportOf, sharedDemo } from './shared-demo.ts';

describe.runIf(hasBrowser)('forgetting, with a model', () => {
  const demo = sharedDemo({ withModel: true });

  function exchange(text: string, reply: string) {
    demo.model.next = { text: reply };
    return say(demo.page, text);
  }
  const replyTexts = () => replies(demo.page).locator('.markdown').allInnerTexts();

  // With the gate on, the memory lacks most of these replies, and only the demo's own database has them.
  test.each([false, true])('a deleted chat takes its name from every chat, and no more (gate: %s)', async (on) => {
    const { page } = demo;
    await demo.api('gate', { on });
    await exchange('My name is Priya.', 'Nice to meet you!');
    await newChat(page);
    await exchange('What is my name?', 'Your name is Priya.');
    await exchange('What is the capital of Peru?', 'Lima is the capital of Peru.');
    await newChat(page);
    await exchange('Greet me by my name.', 'Good morning, Priya!');

    await openChat(page, 'My name is Priya.');
    expect(await confirmForgetting(page, button(page, 'Forget this chat'))).toEqual([
      'My name is Priya.',
      'Nice to meet you!',
      'Your name is Priya.',
      'Good morning, Priya!',
    ]);

    await openChat(page, 'What is my name?');
    expect(await replyTexts()).toEqual(['', 'Lima is the capital of Peru.']);
    expect(await page.getByText('This reply was forgotten').count()).toBe(1);
    await openChat(page, 'Greet me by my name.');
    await page.getByText('This reply was forgotten').waitFor();
    expect(await page.content()).not.toContain('Priya');
    await exchange('Who am I? What is my name?', 'I do not know.');
    expect(demo.model.prompts.at(-1)).not.toContain('Priya');
    expect((await demo.api('recall', { query: 'Priya name' })).block).not.toContain('Priya');
  });

  test('an imported message goes with the turn that repeats it, as the dialog lists', async () => {
    const { page } = demo;
    const lines = [
      { id: 'told', content: 'My sister is called Ana.' },
      { id: 'echo', role: 'assistant', content: 'Say hello to Ana from me!' },
      { id: 'next', content: 'How long do eggs take to boil?' },
      { id: 'other', role: 'assistant', content: 'About seven minutes.' },
    ];
    await demo.api('import', exportOf(lines));
    await page.goto(`${demo.server.url}/?view=memory`);
    const row = timeline(page).getByRole('listitem').filter({ hasText: 'My sister' });
    const listed = await confirmForgetting(page, button(row, 'Forget this message'));
    expect(listed).toEqual(['My sister is called Ana.', 'Say hello to Ana from me!']);

    const left = () => timeline(page).locator('.words').allInnerTexts();
    await expect.poll(left).toEqual(['How long do eggs take to boil?', 'About seven minutes.']);
    expect(await page.locator(':focus').innerText()).toContain('eggs');
  });

  test("the assistant's stock phrases take nothing along, and a reply that only shares a code goes if it is ticked", async () => {
    const { page } = demo;
    const stock = 'Let me read CONTRIBUTING.md and run pnpm vitest before changing anything.';
    const lines = [
      { id: 'told', sessionId: 'a', content: 'The staging password is heron7741.' },
      { id: 'stock', sessionId: 'a', role: 'assistant', content: stock },
      { id: 'task', sessionId: 'b', content: 'Deploy it.' },
      { id: 'again', sessionId: 'b', role: 'assistant', content: stock },
      { id: 'echo', sessionId: 'b', role: 'assistant', content: 'Signing in with heron7741.' },
    ];
    await demo.api('import', exportOf(lines));
    await page.goto(`${demo.server.url}/?chat=a`);
    const dialog = await askToForget(page, button(page, 'Forget this chat'));
    const echoes = dialog.getByRole('list', { name: '1 reply that answers or repeats it' });
    expect(await echoes.locator('.words').innerText()).toBe('Signing in with heron7741.');
    expect(await echoes.locator('mark').allInnerTexts()).toEqual(['heron7741']);

    await echoes.getByRole('checkbox', { name: /May be unrelated/, checked: false }).check();
    await button(dialog, 'Forget').click();
    await page.getByRole('heading', { name: 'New chat' }).waitFor();
    expect(await demo.api('session')).toMatchObject({ stats: { messages: 2 }, chats: [{ id: 'b' }] });
  });

  test('in a large import a message goes with its own answer, and other chats keep their replies', async () => {
    const { page } = demo;
    const others = Array.from({ length: 100 }, (_, chat) => [
      { id: `q${chat}`, sessionId: `chat-${chat}`, content: 'How do I begin?' },
      {
        id: `a${chat}`,
        sessionId: `chat-${chat}`,
        role: 'assistant',
        content: chat < 2 ? 'Try port 8443.' : 'Slowly.',
      },
    ]);
    const own = [
      { id: 'told', content: 'Our proxy listens on 8443.' },
      { id: 'answer', role: 'assistant', content: 'Then open it in the firewall.' },
      { id: 'next', content: 'Thanks.' },
      { id: 'last', role: 'assistant', content: 'Any time.' },
    ];
    await demo.api('import', exportOf([...own, ...others.flat()]));
    await page.goto(`${demo.server.url}/?chat=imported`);
    const dialog = await askToForget(page, button(page.getByRole('article').first(), 'Forget this message'));
    const ticks = () =>
      dialog.getByRole('checkbox').evaluateAll((boxes) => boxes.map((box) => box.matches(':checked')));
    expect(await ticks()).toEqual([true, false, false]);

    await button(dialog, 'Forget').click();
    await expect.poll(replyTexts).toEqual(['Any time.']);
    expect((await demo.api('session')).stats.messages).toBe(202);
    expect((await demo.api('recall', { query: 'port 8443' })).block).not.toContain('8443');
  });

  test('a reply that is unticked stays, though it is the answer', async () => {
    const { page } = demo;
    await exchange('Which oil suits a cast iron pan?', 'Flaxseed oil works well.');
    const dialog = await askToForget(page, button(page.getByRole('article').first(), 'Forget this message'));
    await dialog.getByRole('checkbox', { name: /Answers it/ }).uncheck();
    await button(dialog, 'Forget').click();
    await page.getByRole('article', { name: 'Your message' }).waitFor({ state: 'detached' });
    expect(await replyTexts()).toEqual(['Flaxseed oil works well.']);
  });

  test('a short sentence that was repeated in another chat is listed, and goes', async () => {
    const { page } = demo;
    const secret = 'He is in prison for fraud.';
    await exchange(`My brother is called Tom. ${secret}`, 'I am sorry to hear that.');
    await newChat(page);
    await exchange('Why is my brother in prison?', secret);
    await openChat(page, 'My brother is called Tom.');
    expect((await confirmForgetting(page, button(page, 'Forget this chat'))).at(-1)).toBe(secret);

    await openChat(page, 'Why is my brother in prison?');
    await page.getByText('This reply was forgotten').waitFor();
    expect(await page.content()).not.toContain('fraud');
    expect((await demo.api('recall', { query: 'prison fraud' })).block).not.toContain('fraud');
  });

  test('"please forget that" keeps the words from the model, even in the same chat', async () => {
    await exchange('My neighbour is called Okafor.', 'Understood.');
    await exchange('Please forget what I said about my neighbour.', 'Of course.');
    await exchange('Who lives next door?', 'I do not know.');
    expect(demo.model.prompts.at(-1)).not.toContain('Okafor');
    expect(await demo.api('session')).toMatchObject({ stats: { messages: 6 } });
  });

  test('a recalled message can be pinned and forgotten in the panel, and links to its chat', async () => {
    const { page } = demo;
    await exchange('The boat is moored at pier 7741.', 'Understood.');
    await newChat(page);
    await exchange('Where is the boat moored?', 'At pier 7741.');
    const card = inspector(page).getByRole('listitem').filter({ hasText: 'The boat is moored' });
    await button(card, 'Pin this message').click();
    await card.getByText('Pinned').waitFor();

    await card.getByRole('link', { name: 'Show in its chat' }).click();
    const linked = page.locator('[data-linked=true]:focus', { hasText: 'The boat is moored' });
    await button(linked, 'Unpin this message').click();
    await page.getByRole('article').first().getByRole('button', { name: 'Pin this message', exact: true }).waitFor();

    await page.goBack();
    await confirmForgetting(page, button(card, 'Forget this message'));
    await inspector(page)
      .getByText(/forgotten since/)
      .waitFor();
    await page.getByText('This reply was forgotten').waitFor();
    await expect.poll(() => page.content()).not.toContain('7741');
    expect(await page.locator(':focus').count()).toBe(1);
  });

  test('a message can be forgotten in its own chat, which then goes on without it', async () => {
    const { page } = demo;
    await exchange('Good morning.', 'Hello there.');
    await exchange('My PIN is 90417.', 'I will keep that safe.');
    const turn = page.getByRole('article').filter({ hasText: 'My PIN' });
    expect(await confirmForgetting(page, button(turn, 'Forget this message'))).toHaveLength(2);
    await expect.poll(replyTexts).toEqual(['Hello there.']);
    await exchange('Anything else?', 'No.');
    expect(demo.model.prompts.at(-1)).not.toContain('90417');
  });

  test('erasing everything first lists what there is, and neither Cancel nor a stale list erases', async () => {
    const { page } = demo;
    await exchange('My bike is green.', 'A fine colour.');
    await openMemoryView(page);
    await button(page, 'Erase everything').click();
    const list = page.getByRole('dialog').getByRole('list', { name: '2 messages and 1 chat' });
    await list.getByText('My bike is green.').waitFor();
    await button(page, 'Cancel').click();
    expect(await demo.api('forget', { kind: 'everything', count: 1 })).toEqual({
      error: expect.stringContaining('changed'),
    });
    expect((await demo.api('session')).stats.messages).toBe(2);
  });
});
