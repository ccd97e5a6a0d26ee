import { describe, expect, test } from 'vitest';
import { button, hasBrowser, inspector, loadSample, newChat, quotesIn, replyTo, say } from './browser.ts';
import { sharedDemo } from './shared-demo.ts';

describe.runIf(hasBrowser)('what the built-in responder answers', () => {
  const demo = sharedDemo();

  async function askInNewChat(question: string) {
    await newChat(demo.page);
    return say(demo.page, question);
  }

  test('a question in other words gets the fact, and one about something never said gets none', async () => {
    await say(demo.page, 'I live in Lisbon.');
    expect(await quotesIn(await askInNewChat('Where am I based?'))).toEqual(['I live in Lisbon.']);
    expect(await (await askInNewChat('Which bank am I with?')).innerText()).toContain('I remember nothing');
  });

  test('a fact told inside a request is saved, and given when asked for', async () => {
    const told = "I'm allergic to sesame, can you suggest a lunch?";
    expect(await (await say(demo.page, told)).innerText()).toMatch(/^Saved/);
    expect(await quotesIn(await askInNewChat('What am I allergic to?'))).toEqual([told]);
  });

  test('a change of plan is the answer', async () => {
    const change = "Change of plan: we're going to Greece instead.";
    await say(demo.page, "We're going to Italy for our holiday.");
    await askInNewChat(change);
    for (const question of ['Where are we going on holiday?', 'where is our holiday']) {
      expect(await quotesIn(await askInNewChat(question))).toEqual([change]);
    }
  });

  test('an earlier question is never the answer, with or without a question mark', async () => {
    const { page } = demo;
    await say(page, 'do i have a dog');
    expect(await (await askInNewChat('do i have a dog')).innerText()).toContain('I remember nothing');
    await say(page, 'My dog is called Biscuit.');
    for (const question of ['is my dog called anything', 'tell me about my dog', 'do i have a dog']) {
      expect(await quotesIn(await askInNewChat(question))).toEqual(['My dog is called Biscuit.']);
    }
  });

  test('a suggestion gets the same answer the second time', async () => {
    const { page } = demo;
    await loadSample(page);
    const answers = [];
    for (let asked = 0; asked < 2; asked++) {
      await newChat(page);
      answers.push(await quotesIn(await replyTo(page, () => button(page, /A find in another project/).click())));
    }
    expect(answers[0]).toEqual([expect.stringContaining('unique index')]);
    expect(answers[1]).toEqual(answers[0]);
  });

  test('the panel says why a turn got a large block, a small one or none', async () => {
    const { page } = demo;
    await loadSample(page);
    const cases = [
      ['Which package manager do I use?', /^Room for a large block\. \w+ /],
      ['Can you suggest a snack for me?', /^A small block\. /],
      ['Thanks!', /^No block\. It is a greeting, thanks/],
      ['What is the boiling point of nitrogen?', /^No block\. It does not seem to depend/],
    ] as const;
    for (const [text, why] of cases) {
      await askInNewChat(text);
      expect(await inspector(page).locator('.sizing').innerText()).toMatch(why);
    }
  });
});
