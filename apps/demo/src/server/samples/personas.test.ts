import { openMemory } from '@verbatim-memory/core';
import { expect, onTestFinished, test } from 'vitest';
import { BUDGET } from '../../common/limits.ts';
import { composeReply } from '../chat/quotes.ts';
import { baker } from './baker.ts';
import { developer } from './developer.ts';
import { messagesOf } from './sample.ts';

const ENDED = /flu this week.*its time has passed/s;
const HELD_BACK = /^I remember nothing about that which I may use/;

test.each([
  {
    name: 'developer',
    sample: developer,
    wanted: [
      /to pnpm.*replaces/s,
      /unique index.*in storefront/s,
      /peanuts/,
      /not both be true/,
      /invoice.*car service.*passport/s,
      /15 euros.*45 euros.*120 euros/s,
      ENDED,
      /old maps/,
      HELD_BACK,
    ],
  },
  {
    name: 'baker',
    sample: baker,
    wanted: [
      /York.*replaces/s,
      /SIM card.*in shop/s,
      /Crumpet/,
      /not both be true/,
      /licence.*oven.*paper bags/s,
      /25 pounds.*40 pounds.*90 pounds/s,
      ENDED,
      /lemon cake/,
      HELD_BACK,
    ],
  },
])(
  "each of the $name's suggestions shows what it promises, and none gives what is replaced, private or withdrawn",
  async ({ sample, wanted }) => {
    const memory = openMemory({ database: ':memory:', budget: BUDGET.start });
    onTestFinished(() => memory.close());
    const scope = memory.scope({ userId: 'sample' });
    await scope.remember(messagesOf(sample, Date.now()));

    const replies = [];
    for (const { question, project } of sample.suggestions) {
      const recalled = await scope.recall(question, { project, strict: true, explain: true });
      expect(recalled.text).not.toMatch(/depression|Okafor|1,150/);
      replies.push(composeReply({ text: question, fate: 'stored', recalled, timeZone: 'UTC' }).markdown);
    }
    expect(replies).toEqual(wanted.map((pattern) => expect.stringMatching(pattern)));
    expect(replies.join()).not.toMatch(/I use npm|I live in Leeds/);
  },
);
