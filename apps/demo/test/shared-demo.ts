import type { Mark, MessageInput } from '@verbatim-memory/core';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { DESKTOP, launchBrowser, messageField, newPage } from './browser.ts';
import { DemoServer } from './demo-server.ts';
import { type ModelServer, startModelServer } from './model-server.ts';

export interface SharedDemo {
  server: DemoServer;
  model: ModelServer;
  browser: Browser;
  page: Page;
  /** Calls a route as the page's persona, and gives its JSON. */
  // biome-ignore lint/suspicious/noExplicitAny: each test asserts the shape that it reads.
  api(path: string, data?: object | string): Promise<any>;
}

/** One server and one tab for a group of tests, since starting them is slow. Each test begins with empty memories. */
export function sharedDemo({ withModel = false } = {}): SharedDemo {
  const demo = {} as SharedDemo;
  demo.api = async (path, data) => {
    const options = data === undefined ? {} : { method: 'POST', data };
    // An idle connection could be closed by the server just as it is used again.
    const headers = { connection: 'close' };
    return (await demo.page.request.fetch(`${demo.server.url}/api/${path}`, { ...options, headers })).json();
  };
  beforeAll(async () => {
    demo.model = await startModelServer();
    const settings = { DEMO_MODEL_URL: demo.model.url, DEMO_MODEL: withModel ? 'scripted' : 'none' };
    demo.server = await new DemoServer().start(settings);
    demo.browser = await launchBrowser();
    demo.page = await newPage(demo.browser, demo.server.url);
  });
  afterEach(async () => {
    const { page, server, model } = demo;
    model.next = { text: 'Noted.' };
    model.prompts.length = 0;
    for (const tab of page.context().pages()) if (tab !== page) await tab.close();
    if (!server.isRunning) await server.start();
    for (const persona of ['sample-baker', 'sample-developer']) {
      await demo.api('session', { persona });
      await demo.api('forget', { kind: 'everything' });
      await demo.api('gate', { on: false });
    }
    await page.evaluate(() => sessionStorage.clear());
    await page.setViewportSize(DESKTOP);
    await page.goto(server.url);
    await messageField(page).waitFor();
  });
  afterAll(async () => {
    await demo.browser.close();
    await demo.server.dispose();
    demo.model.server.close();
  });
  return demo;
}

type Line = Partial<Omit<MessageInput, 'role'>> & { role?: string; marks?: Mark[] };

/** A Verbatim export of these messages. By default each is the user's, and a minute after the last. */
export function exportOf(lines: Line[]): string {
  const messages = lines.map((line, place) => ({
    type: 'message',
    role: 'user',
    sessionId: 'imported',
    createdAt: new Date(Date.UTC(2025, 0, 5, 12, place)).toISOString(),
    ...line,
  }));
  return [{ type: 'header', format: 'verbatim', version: 1 }, ...messages]
    .map((each) => JSON.stringify(each))
    .join('\n');
}

/** A message that is one statement with these labels, so that a test does not rest on the classifier's guess. */
export function stated(id: string, content: string, labels: Partial<Mark> = {}): Line {
  const mark: Mark = { start: 0, end: content.length, category: 'personal', private: false, until: null, ...labels };
  return { id, content, sessionId: id, marks: [mark] };
}
