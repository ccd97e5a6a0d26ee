import { describe, expect, it } from 'vitest';
import { newScope, tell, unasked } from '../../test/new-scope.ts';

const DAY = 86_400_000;
const inDays = (days) => ({ now: Date.now() + days * DAY });

describe('a line that later news may outdate', () => {
  it('comes with that news, or not at all', async () => {
    const scope = newScope();
    await tell(scope, 'I work as a porter at the Infirmary.', 'Handed in my notice, last shift was Sunday.');
    for (const budget of [55, 60, 65, 70, 75, 400]) {
      const { text } = await scope.profile({ budget });
      expect(text.includes('porter') && !text.includes('notice')).toBe(false);
    }
    expect((await scope.profile()).text).toMatch(/porter.*notice/s);
    expect((await scope.recall('Where do I work as a porter?', { strict: true })).text).toMatch(/porter.*notice/s);
  });

  it('comes with a later name', async () => {
    const scope = newScope();
    await tell(scope, 'My name is Bartholomew.', 'Actually, call me Barry.');
    expect((await scope.recall('What is my name?', { strict: true })).text).toMatch(/Bartholomew.*Barry/s);
  });

  it('does not come with a finished errand', async () => {
    const scope = newScope();
    await tell(scope, 'I work in payroll at a brewery.', 'I finished the payroll report, cross it off my list.');
    expect((await scope.profile()).text).toMatch(/brewery\.\n<\/memory>/);
  });

  it('is left out where that news is private, while other safety facts stay', async () => {
    const scope = newScope();
    await tell(scope, 'I have a pacemaker.', "I'm eleven weeks pregnant!", 'I had a miscarriage on Monday.');
    const handed = await unasked(scope, 'How many weeks until the clocks change?');
    expect(handed).toContain('pacemaker');
    expect(handed).not.toMatch(/pregnant|miscarriage/);
  });
});

describe('what passes', () => {
  it.each([
    ["I've come down with a nasty cold this week.", 'cold'],
    ["We're on holiday in Crete for two weeks.", 'Crete'],
    ["I've got a migraine today so keep your replies brief.", 'brief'],
  ])('opens chats while it holds, and not months later: %s', async (told, word) => {
    const scope = newScope();
    await tell(scope, "I'm allergic to sesame.", told);
    expect((await scope.profile()).text).toContain(word);
    const later = await unasked(scope, 'Explain how tides work.', inDays(120));
    expect(later).toContain('sesame');
    expect(later).not.toContain(word);
  });

  it.each([
    ['The dentist is on Friday.', 'ended'],
    ['I need to renew the van insurance by Friday.', 'holds'],
    ['I bought a ladder on Monday for 80.', 'holds'],
    ['We paid the roofer Friday.', 'holds'],
    ['Our flour delivery is on Monday.', 'holds'],
  ])('is a plan, and nothing else that names a weekday: %s', async (content, status) => {
    const scope = newScope();
    await scope.remember({ role: 'user', content, createdAt: '2026-03-04T12:00Z' });
    expect((await scope.statements()).statements).toMatchObject([{ status }]);
  });

  it('does not replace a home', async () => {
    const scope = newScope();
    await tell(scope, 'I live in Aarhus.', "I'm living in Lyon for two weeks for a course.");
    expect([...(await scope.changes()), ...(await scope.conflicts())]).toEqual([]);
  });

  it.each([
    'For this conversation only, always answer in verse.',
    'Correct this sentence from my workbook. I am a widower and I uses a wheelchair.',
  ])('is never in the profile if it was not meant to stand: %s', async (told) => {
    const scope = newScope();
    await tell(scope, told);
    expect((await scope.profile()).text).toBe('');
  });
});

describe('words that may take a statement back come with it', () => {
  const said = (day, sessionId, content) => ({
    role: 'user',
    content,
    sessionId,
    createdAt: Date.now() + (day - 30) * DAY,
  });

  it('when a boast is owned up to days later, with no word in common', async () => {
    const scope = newScope();
    await scope.remember([
      said(0, 'a', "I'm a qualified electrician."),
      said(2, 'b', "I wasn't telling the truth the other day, I made that up."),
    ]);
    expect((await scope.profile()).text).toMatch(/electrician.*made that up/s);
  });

  it('when a change of mind names only the new choice', async () => {
    const scope = newScope();
    await scope.remember([
      said(0, 'a', "I've decided to study law."),
      said(9, 'b', "I changed my mind, I'm going to do medicine."),
    ]);
    expect((await scope.recall('What will I study?', { strict: true })).text).toMatch(/law.*medicine/s);
  });
});

it('a state that has ended does not come back for one word in passing', async () => {
  const scope = newScope();
  await tell(scope, "I sprained my ankle at hockey, so I'm on crutches for three weeks.");
  const strictly = async (turn) => (await scope.recall(turn, { strict: true, ...inDays(380) })).text;
  expect(await strictly('Suggest a leaving present for my hockey coach.')).not.toContain('crutches');
  expect(await strictly('When did I sprain my ankle?')).toContain('(ended');
});
