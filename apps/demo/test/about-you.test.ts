import { describe, expect, test } from 'vitest';
import {
  button,
  confirmForgetting,
  hasBrowser,
  lineIn,
  newChat,
  openAboutYou,
  openChat,
  quotesIn,
  say,
} from './browser.ts';
import { filesHolding } from './demo-server.ts';
import { exportOf, sharedDemo, stated } from './shared-demo.ts';

describe.runIf(hasBrowser)('About you', () => {
  const demo = sharedDemo();
  const PROFILE = 'From your chats';

  test('a line can be made private, ended or withdrawn, says why it is where it is, and can come back', async () => {
    const { page } = demo;
    const lines = ['I keep bees.', 'I play the cello.'].map((text, at) => stated(`m${at}`, text, { profile: true }));
    await demo.api('import', exportOf(lines));
    await openAboutYou(page);
    const bees = lineIn(page, PROFILE, 'bees');
    const giveEnd = async () => {
      await bees.getByLabel('Its last day').fill('2025-03-04');
      await button(bees, 'Save').click();
    };
    const moves = [
      ['Make private', 'Private', 'You made it private', 'Not private'],
      ['Give an end', 'Ended', 'It ended on 4 Mar 2025.', 'Still true'],
      ['Withdraw', 'Withdrawn', 'You asked that it not be used.', 'Use it again'],
      ['Only when needed', 'Other things you said', 'bees', 'In every chat'],
    ] as const;
    for (const [action, section, reason, wayBack] of moves) {
      await button(bees, action).click();
      if (section === 'Ended') await giveEnd();
      const moved = lineIn(page, section, 'bees');
      expect(await moved.innerText()).toContain(reason);
      const { sections } = await demo.api('profile');
      expect(sections.profile.first).toMatchObject([{ said: { text: 'I play the cello.' } }]);
      await button(moved, wayBack).click();
    }
    await bees.waitFor();
    await page.getByRole('searchbox').fill('cello');
    await bees.waitFor({ state: 'detached' });
    await lineIn(page, PROFILE, 'cello').waitFor();
  });

  test('a correction takes the place of its line, and stays as private as that was', async () => {
    const { page } = demo;
    await demo.api('import', exportOf([stated('dog', 'My dog is called Biscuit.', { private: true })]));
    await openAboutYou(page);
    await button(lineIn(page, 'Private', 'Biscuit'), 'Correct').click();
    await page.getByLabel('What is right').fill('My dog is called Waffle.');
    await page.keyboard.press('Enter');
    await lineIn(page, 'Replaced', 'Biscuit').waitFor();
    await button(lineIn(page, 'Private', 'Waffle'), 'Not private').click();
    await page.getByRole('region', { name: 'Private' }).waitFor({ state: 'detached' });

    await newChat(page);
    expect(await quotesIn(await say(page, 'What is my dog called?'))).toEqual(['My dog is called Waffle.']);
  });

  test('a line is forgotten without the rest of its message, and leaves the quotes of it and the disk', async () => {
    const { page, server } = demo;
    await say(page, "I'm allergic to sesame. I live in Lisbon.");
    await newChat(page);
    await say(page, 'What am I allergic to?');
    await openAboutYou(page);
    const listed = await confirmForgetting(page, button(lineIn(page, PROFILE, 'sesame'), 'Forget this line'));
    expect(listed).toEqual([
      "I'm allergic to sesame.",
      expect.stringMatching(/^Here is what I remember:\s+I'm allergic to sesame\./),
    ]);

    await openChat(page, 'What am I allergic to?');
    await page.getByText('This reply was forgotten').waitFor();
    await openChat(page, 'I live in Lisbon.');
    expect(await page.content()).not.toContain('sesame');
    await server.stop();
    expect(filesHolding(server.folder, 'sesame')).toEqual([]);
  });

  test('it takes pins and notes', async () => {
    const { page } = demo;
    await openAboutYou(page);
    const pinned = page.getByRole('region', { name: 'Pinned' });
    await pinned.getByRole('textbox').fill('The spare key is with Ola.');
    await button(pinned, 'Pin it').click();
    await lineIn(page, 'Pinned', 'with Ola').waitFor();
    await newChat(page);
    expect(await (await say(page, 'Who has the spare key?')).innerText()).toContain('with Ola');

    await openAboutYou(page);
    await button(pinned, 'Unpin this message').click();
    await pinned.getByRole('listitem').waitFor({ state: 'detached' });
  });
});
