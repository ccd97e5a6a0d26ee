import type { Browser, BrowserContext, Locator, Page } from 'playwright-core';

export { hasBrowser, launchBrowser } from '../../../packages/cli/test/chromium.ts';

export const DESKTOP = { width: 1400, height: 900 };

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function replies(page: Page): Locator {
  return page.getByRole('article', { name: 'Reply', exact: true });
}

/** Does `act`, and gives the reply that it causes, once that is complete. */
export async function replyTo(page: Page, act: () => Promise<void>): Promise<Locator> {
  const reply = replies(page).nth(await replies(page).count());
  await act();
  await reply.waitFor();
  await page.locator('[role=log][aria-busy=false]').waitFor();
  return reply;
}

export async function say(page: Page, text: string): Promise<Locator> {
  const field = messageField(page);
  await field.fill(text);
  return replyTo(page, () => field.press('Enter'));
}

export async function newChat(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'New chat' }).click();
  await page.getByRole('heading', { name: 'A chat that remembers' }).waitFor();
}

export async function openMemoryView(page: Page): Promise<void> {
  await page.getByRole('link', { name: /^Memory/ }).click();
  await page.getByRole('heading', { name: 'Memory', exact: true }).waitFor();
}

export async function openAboutYou(page: Page): Promise<void> {
  await page.getByRole('link', { name: 'About you' }).click();
  await page.getByRole('region', { name: 'Pinned' }).waitFor();
}

/** The line of that section of About you which holds `words`. */
export function lineIn(page: Page, section: string, words: string): Locator {
  const own = page.locator('.words', { hasText: words });
  return page.getByRole('region', { name: section, exact: true }).getByRole('listitem').filter({ has: own });
}

export async function loadSample(page: Page): Promise<void> {
  await button(page, 'Load the sample history').click();
  await page.getByRole('list', { name: 'Suggested questions' }).waitFor();
}

/** Forgets the timeline's message that holds `words`, and confirms it. */
export async function forget(page: Page, words: string): Promise<void> {
  const row = page.getByRole('region', { name: 'Timeline' }).getByRole('listitem').filter({ hasText: words });
  await confirmForgetting(page, button(row, 'Forget this message'));
  await row.waitFor({ state: 'detached' });
}

/** Opens the dialog with `opener`, and gives it once its list is there. */
export async function askToForget(page: Page, opener: Locator): Promise<Locator> {
  await opener.click();
  const dialog = page.getByRole('dialog', { name: /^Forget/ });
  await dialog.getByText('This cannot be undone').waitFor();
  return dialog;
}

/** Opens the dialog with `opener` and confirms it. Gives the texts that it listed. */
export async function confirmForgetting(page: Page, opener: Locator): Promise<string[]> {
  const dialog = await askToForget(page, opener);
  const listed = await dialog.locator('li .words').allInnerTexts();
  await button(dialog, 'Forget').click();
  await dialog.waitFor({ state: 'detached' });
  return listed;
}

export function messageField(page: Page): Locator {
  return page.getByRole('textbox', { name: 'Message' });
}

export function inspector(page: Page): Locator {
  return page.getByRole('complementary', { name: 'Recall' });
}

export function timeline(page: Page): Locator {
  return page.getByRole('region', { name: 'Timeline' });
}

/** The words that a reply of the built-in responder quotes. */
export function quotesIn(reply: Locator): Promise<string[]> {
  return reply.locator('blockquote p:first-child').allInnerTexts();
}

export async function openChat(page: Page, title: string): Promise<void> {
  await page.getByRole('list', { name: 'Chats' }).getByRole('link', { name: title }).click();
  await page.getByRole('heading', { name: title }).waitFor();
  await messageField(page).waitFor();
}

export async function upload(page: Page, name: string, content: string | Uint8Array): Promise<void> {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  await page.locator('input[type=file]').setInputFiles(file);
}

export async function newPage(browser: Browser, url: string): Promise<Page> {
  return newTab(await browser.newContext({ viewport: DESKTOP }), url);
}

/** It shares the context's cookies, as a second tab does. */
export async function newTab(context: BrowserContext, url: string): Promise<Page> {
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(url);
  await messageField(page).waitFor();
  return page;
}

/** Whether its middle is on the screen, with nothing over it. */
export function isInView(locator: Locator): Promise<boolean> {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}
