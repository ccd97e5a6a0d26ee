import { describe, expect, test } from 'vitest';
import { button, hasBrowser, inspector, loadSample, newChat, quotesIn, replyTo, say } from './browser.ts';
import { exportOf, sharedDemo } from './shared-demo.ts';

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

  test.each([
    ["I've decided to study law.", "I changed my mind, I'm going to do medicine.", 'What am I going to study?'],
    ['I work at a bakery.', 'I got a new job at the library.', 'Where do I work?'],
    ['Call me Sam.', 'Actually, call me Samantha.', 'What is my name?'],
  ])('after %j and %j, the later one leads the answer', async (earlier, later, question) => {
    await say(demo.page, earlier);
    await askInNewChat(later);
    expect((await quotesIn(await askInNewChat(question)))[0]).toBe(later);
  });

  test('a question with no word to search for gets the fact', async () => {
    await say(demo.page, "I'm from Ghana.");
    expect(await quotesIn(await askInNewChat('Where am I from?'))).toEqual(["I'm from Ghana."]);
    await askInNewChat("I'm a nurse.");
    expect((await quotesIn(await askInNewChat('What do I do?')))[0]).toBe("I'm a nurse.");
  });

  test('"please forget that" is acknowledged, and the panel then says what was held back', async () => {
    const { page } = demo;
    await say(page, 'My neighbour is called Okafor.');
    expect(await (await say(page, 'Please forget that.')).innerText()).toContain('I will not bring that up again');
    expect(await quotesIn(await askInNewChat('What is my neighbour called?'))).toEqual([]);
    const heldBack = await inspector(page).getByRole('region', { name: 'Held back' }).innerText();
    expect(heldBack).toMatch(/Withdrawn.*You asked that this not be used/s);
    expect(heldBack).not.toContain('Okafor');
  });

  test('the panel names a private fact that stayed out of the block', async () => {
    const { page } = demo;
    await loadSample(page);
    const reply = await replyTo(page, () => button(page, /A private fact/).click());
    expect(await reply.textContent()).not.toContain('depression');
    const heldBack = inspector(page).getByRole('region', { name: 'Held back' });
    expect(await heldBack.innerText()).toMatch(/Private.*treated for depression.*only to a turn on its own subject/s);
  });

  test('the panel says when a block is not whole, and when pins do not fit', async () => {
    const { page } = demo;
    const days = Array.from({ length: 30 }, (_, day) => day);
    const spent = days.map((day) => ({
      id: `spent-${day}`,
      sessionId: `day-${day}`,
      content: `I spent ${day + 11} euros on groceries today.`,
      createdAt: new Date(Date.now() - (31 - day) * 86_400_000).toISOString(),
    }));
    const pins = days.map((day) => ({
      id: `pin-${day}`,
      content: `Shelf ${day} is for the blue folders.`,
      pinned: true,
    }));
    await demo.api('import', exportOf([...spent, ...pins]));
    await inspector(page).getByRole('slider').fill('150');
    await say(page, 'How much have I spent on groceries in total?');
    const notes = await inspector(page).locator('.note').allInnerTexts();
    expect(notes).toContainEqual(expect.stringMatching(/^This block is not whole\..*\d+ more messages from/));
    expect(notes).toContainEqual(expect.stringMatching(/\d+ of the pinned messages did not fit/));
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
