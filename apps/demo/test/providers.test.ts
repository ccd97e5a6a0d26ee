import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { anthropicAnswer, responsesAnswer } from '../../../packages/core/test/chat/wire-formats.ts';
import {
  hasBrowser,
  launchBrowser,
  lineIn,
  newChat,
  newPage,
  openAboutYou,
  openMemoryView,
  say,
  upload,
} from './browser.ts';
import { DemoServer } from './demo-server.ts';

const PROVIDERS = [
  { name: 'ANTHROPIC', path: '/v1/messages', key: 'test-key', answer: anthropicAnswer },
  { name: 'OPENAI', path: '/v1/responses', key: 'Bearer test-key', answer: responsesAnswer },
];

/** Nothing in these words shows the built-in reading that they are private. */
const HINT = 'I go to the church hall on Thursdays.';
const LABELS = JSON.stringify({
  statements: [
    { message: 1, id: 's1', quote: HINT, kind: 'fact', category: 'personal', profile: false, private: 'addiction' },
  ],
});

/** A chat is streamed, and the extractor is answered whole. */
async function startProvider(answer: (typeof PROVIDERS)[number]['answer']) {
  const requests: { path?: string; key: unknown; body: string; isChat: boolean }[] = [];
  const server = createServer(async (request, response) => {
    const body = await readText(request);
    const isChat = JSON.parse(body).stream === true;
    requests.push({
      path: request.url,
      key: request.headers['x-api-key'] ?? request.headers.authorization,
      body,
      isChat,
    });
    const { whole, events } = answer({ number: requests.length, text: isChat ? 'It is **quokka**.' : LABELS });
    response.writeHead(200, { 'content-type': isChat ? 'text/event-stream' : 'application/json' });
    response.end(isChat ? events.join('') : JSON.stringify(whole));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests };
}

describe.runIf(hasBrowser)("a provider's own client, against a loopback server", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  test.each(PROVIDERS)(
    '$name gets the recall, and labels once the extractor is on',
    async ({ name, path, key, answer }) => {
      const { url, requests } = await startProvider(answer);
      const server = new DemoServer();
      onTestFinished(() => server.dispose());
      await server.start({ [`${name}_API_KEY`]: 'test-key', [`${name}_BASE_URL`]: url });
      const page = await newPage(browser, server.url);

      await say(page, 'My boat is called Quokka.');
      await newChat(page);
      expect(await (await say(page, 'What is my boat called?')).locator('strong').innerText()).toBe('quokka');
      expect(requests).toMatchObject([
        { path, key, isChat: true },
        { body: expect.stringContaining('My boat is called Quokka.') },
      ]);

      await openMemoryView(page);
      await page.getByRole('switch', { name: 'Extractor' }).click();
      await page.getByRole('switch', { name: 'Extractor', checked: true }).waitFor();
      await upload(page, 'notes.md', 'I keep bees.');
      await page.getByText('Imported 1 message.').waitFor();
      await newChat(page);
      expect(await (await say(page, HINT)).getByRole('alert').count()).toBe(0);
      await openAboutYou(page);
      await lineIn(page, 'Private', HINT).waitFor();
      expect(requests.filter(({ isChat }) => !isChat)).toMatchObject([
        { path, key, body: expect.stringContaining(HINT) },
      ]);
      await page.close();
    },
  );
});
