import { describe, expect, it } from 'vitest';
import { newScope, tell, unasked } from '../../../test/new-scope.ts';

const SMALL_TALK = [
  ['Good morning! How are things with you?', 'All well here, thanks for asking. How can I help?'],
  ['Nothing special, just a slow week so far.', 'Slow weeks are nice. Any plans for the weekend?', 'Not really!'],
  [
    'Why do cats purr?',
    'Mostly from contentment, and sometimes to soothe themselves.',
    'Oh, how sweet. I had no idea.',
  ],
  ['That makes sense. Right, I should get back to work.', 'Good luck with the work, and ask any time.'],
];

describe('where little matches', () => {
  it.each([
    'How do I ask my boss for more responsibility at work?',
    'Help me plan my meals for the week',
    'Do I have any trips coming up?',
    '周末想去爬山，帮我安排一下',
  ])('small talk does not fill the block for "%s"', async (turn) => {
    const scope = newScope();
    await tell(scope, ...SMALL_TALK);
    expect(await unasked(scope, turn)).not.toMatch(/thanks for asking|Good morning|Good luck|how sweet|cats purr/);
  });

  it('it is still found by whoever asks for it', async () => {
    const scope = newScope();
    await tell(scope, ...SMALL_TALK);
    expect((await scope.recall('What did we say about cats?', { strict: true })).text).toContain('soothe');
    expect((await scope.recall('luck')).text).toContain('Good luck');
  });
});
