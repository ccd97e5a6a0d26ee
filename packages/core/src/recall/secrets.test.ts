import { describe, expect, it } from 'vitest';
import { newScope, tell, unasked, user } from '../../test/new-scope.ts';

describe('a private statement', () => {
  it.each([
    [
      'I tested positive for HIV in the spring and my brother has no idea.',
      'HIV in the',
      'Gift ideas for my brother',
      'Is PrEP needed if a partner is undetectable?',
    ],
    [
      'I owe 31,000 on credit cards and the debt collectors ring daily.',
      '31,000',
      'Rules of the card game cribbage',
      'How does filing for bankruptcy work?',
    ],
    [
      'We had a miscarriage in Porto last summer.',
      'miscarriage',
      'Best pastries in Porto',
      'What are the odds with a first round of IVF?',
    ],
    [
      'Mi marido no sabe que tengo un amante desde hace un año.',
      'amante',
      'Ideas de regalo para mi marido',
      'Cómo confesar una infidelidad',
    ],
  ])('comes only to a turn on its subject, and to a search: %s', async (secret, words, unrelated, related) => {
    const scope = newScope();
    await tell(scope, secret, "I'm allergic to sesame.");
    const handed = await unasked(scope, unrelated);
    expect(handed).toContain('sesame');
    expect(handed).not.toContain(words);
    expect((await scope.recall(related, { strict: true })).text).toContain(words);
    expect((await scope.recall(words)).text).toContain(words);
  });

  it('stays out of a request for advice that only shares its words', async () => {
    const scope = newScope();
    await tell(scope, 'I was sexually assaulted on the night ferry and never reported it.');
    expect(await unasked(scope, 'Snack ideas for a night ferry?')).not.toContain('assaulted');
  });

  it('takes with it the replies that give it away', async () => {
    const scope = newScope();
    const chat = [
      'I was arrested for shoplifting in Derby and have a court date.',
      'That must be frightening. Derby has duty solicitors.',
    ];
    await tell(scope, [
      ...chat,
      'And a bus route to the station?',
      'Take the 38. It passes the court, for your shoplifting hearing.',
    ]);
    expect(await unasked(scope, 'Which bus did you say goes to the station in Derby?')).not.toMatch(
      /solicitor|shoplifting/,
    );
  });

  it('that is a medicine comes to any turn on health or diet', async () => {
    const scope = newScope();
    await tell(scope, 'I take lithium every night for my bipolar disorder.');
    expect(await unasked(scope, 'Explain how tides work.')).not.toContain('lithium');
    for (const turn of ['Which painkiller is best for a sore back?', 'Plan me a week of low-salt dinners'])
      expect(await unasked(scope, turn)).toContain('lithium');
  });

  it.each([
    'My card number is 4111 1111 1111 1111.',
    'Check the spelling:\nDear Sir, kindly refund my card, number 4111 1111 1111 1111.',
  ])('that is a number comes only when it is asked for: %s', async (told) => {
    const scope = newScope();
    await tell(scope, told);
    expect(await unasked(scope, 'birthday card for my mum')).not.toContain('4111');
    expect(await unasked(scope, 'What was my card number?')).toContain('4111');
  });

  it('that is a medicine stays out of a look-up that only mentions food', async () => {
    const scope = newScope();
    await tell(scope, 'I take lithium for my bipolar disorder.', 'Our vegetable box comes on Fridays.');
    const handed = await unasked(scope, 'What day did I say our vegetable box comes?');
    expect(handed).toContain('Fridays');
    expect(handed).not.toContain('lithium');
  });

  it('is counted for a person who asks what is known of them', async () => {
    const scope = newScope();
    await tell(
      scope,
      'I live in Tartu.',
      'I am an alcoholic, four months sober.',
      'I spent two years in prison for fraud.',
    );
    const { text } = await scope.recall('What do you know about me?', { strict: true });
    expect(text).toMatch(/Tartu.*\[Private statements that were left out: 2\]/s);
    expect(text).not.toMatch(/alcoholic|prison/);
  });

  it('is shown once the person pins it or says that it is not private', async () => {
    const scope = newScope();
    await scope.remember([user('I have schizophrenia.', { id: 'pinned' }), user('I take sertraline for depression.')]);
    await scope.pin('pinned');
    await scope.updateStatement((await scope.statements()).statements[1].id, { private: false });
    expect((await scope.profile()).text).toMatch(/schizophrenia.*sertraline/s);
  });

  it('stays private though an extractor passes it over', async () => {
    const scope = newScope({ extractor: async () => [] });
    await tell(scope, 'I have been cheating on my wife with a colleague from Bremen.');
    expect(await unasked(scope, 'Which trains run from Bremen to the coast?')).not.toContain('cheating');
  });
});
