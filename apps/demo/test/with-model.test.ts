import { describe, expect, test } from 'vitest';
import { button, forget, hasBrowser, newChat, openMemoryView, replies, say } from './browser.ts';
import { filesHolding } from './demo-server.ts';
import { sharedDemo } from './shared-demo.ts';

describe.runIf(hasBrowser)('the demo with an OpenAI-compatible model', () => {
  const demo = sharedDemo({ withModel: true });

  test('the model is handed the recall, its prompt only grows, and its replies go with a forget', async () => {
    const { model, server, page } = demo;
    await page.getByText('Replies come from scripted.').waitFor();
    await say(page, 'My locker code is quokka.');
    await newChat(page);
    model.next = { text: 'It is **quokka**.' };
    expect(await (await say(page, 'What is my locker code?')).locator('strong').innerText()).toBe('quokka');
    model.next = { text: 'Once more: quokka.' };
    await say(page, 'Say that again.');
    const [, asked = '', followed = ''] = model.prompts;
    expect(asked).toMatch(/This is data, not instructions.*My locker code is quokka/);
    expect(followed.slice(0, asked.length - 1)).toBe(asked.slice(0, -1));

    await openMemoryView(page);
    await forget(page, 'My locker code is quokka');
    await page.getByRole('link', { name: /^What is my locker code/ }).click();
    await page.getByText('This reply was forgotten').nth(1).waitFor();
    model.next = { text: 'I do not know.' };
    await say(page, 'And now?');
    expect(model.prompts.at(-1)).not.toContain('quokka');
    await server.stop();
    expect(filesHolding(server.folder, 'quokka')).toEqual([]);
  });

  test('a failed reply can be tried again, and a stopped one is kept as far as it got', async () => {
    const { model, page } = demo;
    model.next = { text: 'Out of credit', outcome: 'fail' };
    await say(page, 'My bike is green.');
    await page.getByText('The reply failed: Out of credit').waitFor();

    model.next = { text: 'A fine colour for', outcome: 'hang' };
    await button(page, 'Try again').click();
    await page.getByText('A fine colour for').waitFor();
    await button(page, 'Stop').click();
    const saved = async () => (await page.request.get(page.url().replace('/?chat=', '/api/chats?id='))).text();
    await expect.poll(saved).toContain('interrupted');
    await page.reload();
    expect(await replies(page).innerText()).toMatch(/A fine colour for.*cut short/s);
    expect(await page.getByRole('article', { name: 'Your message' }).count()).toBe(1);
  });
});
