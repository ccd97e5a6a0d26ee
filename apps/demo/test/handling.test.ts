import { describe, expect, test } from 'vitest';
import {
  button,
  hasBrowser,
  inspector,
  isInView,
  loadSample,
  messageField,
  newChat,
  openChat,
  openMemoryView,
  replyTo,
  say,
} from './browser.ts';
import { exportOf, sharedDemo } from './shared-demo.ts';

describe.runIf(hasBrowser)('handling', () => {
  const demo = sharedDemo();

  test('sending scrolls to the new message', async () => {
    const { page } = demo;
    await demo.api('import', exportOf(Array.from({ length: 60 }, (_, n) => ({ id: `m${n}`, content: `ok ${n}` }))));
    await page.goto(`${demo.server.url}/?chat=imported&message=m0`);
    await page.locator('[data-linked=true]:focus').waitFor();
    await say(page, 'My bike is green.');
    expect(await isInView(page.getByRole('log').getByText('My bike is green.'))).toBe(true);
  });

  test('after a suggestion, the focus is in the message field', async () => {
    const { page } = demo;
    await loadSample(page);
    for (const name of [/A change of mind/, 'Am I allergic to anything?']) {
      await replyTo(page, () => button(page, name).press('Enter'));
      expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Message');
    }
  });

  test('a draft and the slider outlive navigation and a reload, and stay with their chat and persona', async () => {
    const { page } = demo;
    await say(page, 'My bike is green.');
    await messageField(page).fill('Half a thought');
    await inspector(page).getByRole('slider').fill('800');
    await newChat(page);
    expect(await messageField(page).inputValue()).toBe('');
    await messageField(page).fill('Another');
    await openMemoryView(page);
    await page.reload();

    await openChat(page, 'My bike is green.');
    expect(await messageField(page).inputValue()).toBe('Half a thought');
    expect(await inspector(page).getByRole('slider').inputValue()).toBe('800');
    await newChat(page);
    expect(await messageField(page).inputValue()).toBe('Another');
    await button(page, 'Baker').click();
    await page.getByText('No chats yet.').waitFor();
    expect(await messageField(page).inputValue()).toBe('');
  });

  test('on a phone, every target is 44 pixels each way, and no page is too wide', async () => {
    const { page } = demo;
    await page.setViewportSize({ width: 360, height: 740 });
    const faults = () =>
      page.evaluate(() => {
        const targets = [...document.querySelectorAll('.shell :is(a, button, input, select, summary, textarea)')];
        const tooSmall = targets.filter((target) => {
          const { width, height } = (target.closest('label') ?? target).getBoundingClientRect();
          return target.checkVisibility() && Math.min(width, height) < 44;
        });
        const boxes = [...document.querySelectorAll('html, .thread, .scroll, .results, dialog')];
        const tooWide = boxes.filter((box) => box.scrollWidth > box.clientWidth);
        return [...tooSmall, ...tooWide].map((each) => each.outerHTML.slice(0, 120));
      });

    await loadSample(page);
    await replyTo(page, () => button(page, /A change of mind/).click());
    await button(page, 'Inspect').click();
    await inspector(page).getByRole('listitem').first().waitFor();
    expect(await faults()).toEqual([]);
    await page.keyboard.press('Escape');
    await button(page, 'Open the menu').click();
    await page.getByRole('navigation').waitFor();
    expect(await faults()).toEqual([]);

    for (const view of ['memory', 'profile']) {
      await page.goto(`${demo.server.url}/?view=${view}`);
      await button(page, /^Forget this/)
        .first()
        .click();
      await page.getByText('This cannot be undone').waitFor();
      expect(await faults()).toEqual([]);
    }
  });
});
