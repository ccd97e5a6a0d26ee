import { describe, expect, onTestFinished, test } from 'vitest';
import {
  askToForget,
  button,
  confirmForgetting,
  hasBrowser,
  messageField,
  newChat,
  newTab,
  openChat,
  quotesIn,
  replies,
  say,
} from './browser.ts';
import { DemoServer } from './demo-server.ts';
import { sharedDemo } from './shared-demo.ts';

describe.runIf(hasBrowser)('with a second tab', () => {
  const demo = sharedDemo();
  const FACT = 'My dog is called Biscuit.';

  test('a forget erases only what it listed, and then offers what was said meanwhile', async () => {
    const { page, server } = demo;
    await say(page, FACT);
    const dialog = await askToForget(page, button(page.getByRole('article').first(), 'Forget this message'));
    const other = await newTab(page.context(), server.url);
    await say(other, 'What is my dog called?');

    await button(dialog, 'Forget').click();
    const newer = page.getByRole('dialog', { name: 'Said in the meantime' });
    expect(await quotesIn(await newer.waitFor().then(() => newer))).toEqual([FACT]);
    await other.reload();
    await replies(other).waitFor();
    expect(await quotesIn(replies(other))).toEqual([FACT]);

    await button(newer, 'Forget it too').click();
    await expect.poll(() => other.content()).not.toContain('Biscuit');
  });

  test("a deleted chat's words and draft leave the other tab", async () => {
    const { page, server } = demo;
    await say(page, FACT);
    const other = await newTab(page.context(), server.url);
    await openChat(other, FACT);
    await messageField(other).fill('Biscuit is a beagle');

    await confirmForgetting(page, button(page, 'Forget this chat'));
    await other.getByRole('heading', { name: 'A chat that remembers' }).waitFor();
    expect(await other.content()).not.toContain('Biscuit');
    expect(await other.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('Biscuit');
  });

  test('a demo on another port signs nobody out of this one', async () => {
    const { page } = demo;
    const second = new DemoServer();
    onTestFinished(() => second.dispose());
    const other = await newTab(page.context(), (await second.start()).url);
    await button(other, 'Baker').click();
    await other.getByText('a baker with a shop').waitFor();

    for (const tab of [page, other]) await say(tab, tab === page ? FACT : 'My dog is called Waffle.');
    await newChat(page);
    expect(await quotesIn(await say(page, 'What is my dog called?'))).toEqual([FACT]);
  });
});
