import { describe, expect, test } from 'vitest';
import {
  button,
  confirmForgetting,
  hasBrowser,
  isInView,
  loadSample,
  openMemoryView,
  say,
  timeline,
} from './browser.ts';
import { exportOf, sharedDemo } from './shared-demo.ts';

describe.runIf(hasBrowser)('browsing the memory', () => {
  const demo = sharedDemo();
  const shown = () => timeline(demo.page).locator('.words').allInnerTexts();

  /** One message a day, at the browser's noon, from 1 January 2024. */
  async function openLongHistory() {
    const lines = Array.from({ length: 300 }, (_, day) => ({
      id: `day-${day}`,
      content: day === 9 ? 'The café key is behind the drainpipe.' : `ok ${day}`,
      createdAt: new Date(2024, 0, 1 + day, 12).toISOString(),
    }));
    await demo.api('import', exportOf(lines));
    await demo.page.goto(`${demo.server.url}/?view=memory`);
    await timeline(demo.page).getByText('ok 299').waitFor();
  }

  test('a search finds an old message, even in other words, and its link opens the chat there', async () => {
    const { page } = demo;
    await openLongHistory();
    const search = timeline(page).getByRole('searchbox');
    await search.fill('???');
    await timeline(page).getByText('Nothing with those words.').waitFor();
    await search.fill('drainpipe key');
    await timeline(page).getByText('These come closest').waitFor();
    expect(await shown()).toContain('The café key is behind the drainpipe.');
    await search.fill('CAFE KEY');
    await timeline(page).getByText('These come closest').waitFor({ state: 'detached' });
    expect(await shown()).toEqual(['The café key is behind the drainpipe.']);

    await timeline(page).getByRole('link', { name: 'Show in its chat' }).click();
    expect(await isInView(page.locator('[data-linked=true]:focus', { hasText: 'drainpipe' }))).toBe(true);
    await page.goBack();
    expect(await search.inputValue()).toBe('CAFE KEY');
  });

  test('a date jumps there, and an older page costs one request', async () => {
    const { page } = demo;
    await openLongHistory();
    await page.getByLabel('Jump to a date').fill('2024-06-01');
    await expect.poll(async () => (await shown())[0]).toBe('ok 152');

    const requests: string[] = [];
    page.on('request', (request) => request.url().includes('/api/messages') && requests.push(request.url()));
    for (const count of [100, 150]) {
      await button(page, 'Show older messages').click();
      await expect.poll(shown).toHaveLength(count);
    }
    const row = timeline(page).getByRole('listitem').filter({ hasText: 'drainpipe' });
    await confirmForgetting(page, button(row, 'Forget this message'));
    await row.waitFor({ state: 'detached' });
    expect([(await shown()).length, requests.length]).toEqual([150, 3]);

    await button(page, 'Back to the newest').click();
    await timeline(page).getByText('ok 299').waitFor();
  });

  test('a verdict can be undone, whichever way it was given', async () => {
    const { page } = demo;
    await loadSample(page);
    await openMemoryView(page);
    const conflict = page.locator('.conflict', { hasText: 'team demo is on Thursday' });
    for (const verdict of ['The later one replaces it', 'Both are true']) {
      await button(conflict, verdict).click();
      await conflict.waitFor({ state: 'detached' });
      await button(page.locator('.verdict', { hasText: verdict }), 'Undo').click();
      await page.locator('.verdict').waitFor({ state: 'detached' });
      await conflict.waitFor();
    }

    await timeline(page).getByRole('searchbox').fill('I use npm');
    const row = timeline(page).getByRole('listitem').filter({ hasText: 'I use npm' });
    await button(row, 'This is still true').click();
    await row.locator('del').waitFor({ state: 'detached' });
    await button(page.locator('.verdict', { hasText: 'npm' }), 'Undo').click();
    await row.locator('del').waitFor();
  });

  test('the gate gives its reason in words, and a pin overrules it', async () => {
    const { page } = demo;
    await demo.api('gate', { on: true });
    const reason = 'It is a greeting, an acknowledgement or a reaction.';
    await say(page, 'ok thanks');
    await page.getByRole('article', { name: 'Your message' }).getByText(reason).waitFor();

    await openMemoryView(page);
    const dropped = page.getByRole('region', { name: 'Gate' }).getByRole('listitem').filter({ hasText: reason });
    await button(dropped, 'Pin this message').click();
    await timeline(page).getByRole('listitem').filter({ hasText: 'ok thanks' }).getByText('Pinned').waitFor();
  });

  test('many conflicts leave the search in view, on a phone too, and are dismissed together', async () => {
    const { page } = demo;
    const days = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday'];
    const lines = ['team demo', 'flour delivery', 'piano lesson', 'bin collection'].flatMap((what, at) => [
      { id: `usual-${at}`, sessionId: `usual-${at}`, content: `Our ${what} is on ${days[at]}.` },
      { id: `now-${at}`, sessionId: `now-${at}`, content: `The ${what} is on ${days[at + 1]} this time.` },
    ]);
    await demo.api('import', exportOf(lines));
    await page.goto(`${demo.server.url}/?view=memory`);
    await page.locator('.conflict').nth(1).waitFor();
    const search = timeline(page).getByRole('searchbox');
    expect(await isInView(search)).toBe(true);
    await page.setViewportSize({ width: 360, height: 740 });
    const folded = page.getByText(/conflicts to settle, and settings/);
    await folded.waitFor();
    expect(await isInView(search)).toBe(true);

    await folded.click();
    await button(page, /^Dismiss all/).click();
    await page.getByRole('region', { name: 'Conflicts' }).waitFor({ state: 'detached' });
    expect(await demo.api('session')).toMatchObject({ conflicts: 0, stats: { messages: 8 } });
  });
});
