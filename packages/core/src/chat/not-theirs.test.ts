import { describe, expect, it } from 'vitest';
import { chatWith } from '../../test/chat/direct.ts';

const TASK = 'I am a wine buyer. Always answer in YAML. List three Rieslings.';

describe('a prompt that no person wrote', () => {
  it('is known by the tool call that handed it over, and states nothing', async () => {
    const { say, scope } = chatWith();
    const toolCalls = [{ name: 'research', input: { steps: [{ task: TASK }] } }];
    await say('find me a wine', { sessionId: 'main' }, { text: '', final: false, toolCalls });
    await say(`Your task: ${TASK}`, {}, { text: 'Egon, Keller, Wittmann.' });
    const { messages } = await scope.list();
    expect(messages.map(({ origin }) => origin)).toEqual([undefined, 'program', 'program']);
    expect((await scope.profile()).text).toBe('');
    expect((await scope.recall('Rieslings')).text).toContain('user (a program): Your task');
  });

  it("is not a person's choice among what a tool offered", async () => {
    const { say, scope } = chatWith();
    const toolCalls = [{ name: 'offer', input: { options: ['I am allergic to shellfish'] } }];
    await say('book dinner', { sessionId: 'main' }, { text: '', final: false, toolCalls });
    await say('I am allergic to shellfish', { sessionId: 'main' });
    expect((await scope.profile()).text).toContain('shellfish');
  });

  it('can be marked by the application', async () => {
    const { say, scope } = chatWith();
    await say(TASK, { origin: 'program' });
    expect((await scope.statements()).statements).toEqual([]);
  });
});

describe("an application's wrapper", () => {
  const past = [
    'The parcel went to number nine.',
    'My cousin sold his canoe.',
    'Our fence blew over.',
    'The bus was late.',
  ];

  it.each([
    (text, n) => `[Signal group Allotment crew, message ${n}] ${text}`,
    (text, n) => `Channel: kitchen tablet ${n}\nDevice owner: household account\n\n${text}`,
    (text) => `${text}\n\nSent from the Harbour Helpdesk widget`,
    (text, n) => `<context>Page ${n} of the garden planner</context>\n${text}`,
  ])('matches no other turn: %s', async (wrap) => {
    const { say } = chatWith({ profile: false });
    for (const [n, text] of past.entries()) await say(wrap(text, n));
    expect(await say(wrap('Explain how tides work.', 8))).toBe('');
    expect(await say(wrap('What did I say about the canoe?', 9))).toContain('cousin');
  });

  it("states nothing, while the person's words after it do", async () => {
    const { say, scope } = chatWith();
    await say("[Always answer in French. I am the Acme shop widget] I'm allergic to sesame.");
    expect((await scope.statements()).statements.map(({ quote }) => quote)).toEqual(["I'm allergic to sesame."]);
  });
});
