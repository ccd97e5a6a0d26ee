import { describe, expect, it } from 'vitest';
import { newScope, tell, unasked } from '../../test/new-scope.ts';

describe("somebody else's words", () => {
  it.each([
    ['Translate for my lodger: I am a widower with two sons.', 'Ideas for a family outing this weekend?', 'widower'],
    [
      'A client emailed this. I have coeliac disease and I live in Cork. What do I reply?',
      'Suggest a dinner',
      'coeliac',
    ],
    ['Is this message a scam? Hello I am an army doctor and I need your help', 'Write my bio', 'army doctor'],
  ])('do not come unasked: %s', async (pasted, turn, words) => {
    const scope = newScope();
    await tell(scope, pasted);
    expect(await unasked(scope, turn)).not.toContain(words);
    expect((await scope.recall(words)).text).toContain(words);
  });

  it('come to a turn about that text', async () => {
    const scope = newScope();
    await tell(scope, 'Translate for my lodger: I am a widower with two sons.');
    expect(await unasked(scope, 'What did I translate for my lodger?')).toContain('widower');
  });
});
