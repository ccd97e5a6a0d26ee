import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createChatMemory, defineTools, linesOf, listAsBlock, listTranscript } from '../../src/adapter.ts';
import { openMemory } from '../../src/index.ts';

/** Each has a word of its own, by which it is known wherever it turns up. Some replace or dispute others. */
const FACTS = {
  Leeds: 'I live in Leeds',
  Porto: 'I moved to Porto',
  Oslo: 'I live in Oslo',
  sesame: "I'm allergic to sesame",
  Swedish: 'Always answer in Swedish',
  SQLite: 'We use SQLite for everything',
  Postgres: 'The billing service uses Postgres',
  Halden: 'I work at Halden',
  Corvane: 'I work at Corvane',
  viva: 'My viva is on 12 November',
};
const WORDS = Object.keys(FACTS);
const QUESTIONS = ['Where do I live and work?', 'What can I eat?', 'Which database?', 'What did I say?', ...WORDS];

const index = fc.nat(50);
const question = fc.constantFrom(...QUESTIONS);
const operation = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      say: fc.integer({ min: 1, max: 3 }),
      glue: fc.constantFrom('. ', ' and ', ', ', '\n', '.\n\n'),
      day: fc.nat(40),
      pinned: fc.boolean(),
      origin: fc.constantFrom(undefined, undefined, 'note'),
      sessionId: fc.constantFrom('a', 'b'),
    }),
  },
  { weight: 4, arbitrary: fc.record({ withdraw: index }) },
  {
    weight: 2,
    arbitrary: fc.record({
      update: index,
      labels: fc.constantFrom({ profile: true }, { private: true }, { until: '2026-03-20' }, { until: null }),
    }),
  },
  fc.record({ setStatus: index, status: fc.constantFrom('holds', 'ended', 'replaced') }),
  fc.record({ erase: index }),
  fc.record({ onMessage: index, call: fc.constantFrom('pin', 'unpin', 'forget', 'relabel') }),
  fc.record({ verdict: fc.constantFrom('both', 'replaced') }),
  { weight: 2, arbitrary: fc.record({ turn: question }) },
  fc.constant({ move: true }),
);
const options = fc.record(
  {
    budget: fc.constantFrom(60, 120, 4000),
    now: fc.constantFrom('2026-03-10', '2027-01-01'),
    project: fc.constant('shop'),
    showIds: fc.boolean(),
  },
  { requiredKeys: [] },
);

class World {
  memory = openMemory({ database: ':memory:' });
  userId = 'ada';
  histories = new Map();
  /** The words that have been withdrawn and not brought back, or erased. */
  hidden = new Set();

  constructor(unsaid) {
    this.unsaid = [...unsaid];
  }

  get scope() {
    return this.memory.scope({ userId: this.userId });
  }

  async apply(step) {
    const { scope } = this;
    const { statements } = await scope.statements();
    const at = step.withdraw ?? step.update ?? step.setStatus ?? step.erase ?? step.onMessage;
    const { id, messageId, quote = '' } = statements[at % statements.length] ?? {};
    const words = WORDS.filter((word) => quote.includes(word));
    if (step.say) await this.say(step);
    else if (step.turn) await this.turn(step.turn);
    else if (step.verdict)
      for (const each of (await scope.conflicts()).slice(0, 1))
        await scope.resolve({ id: each.id, verdict: step.verdict });
    else if (step.move) {
      this.userId += '+';
      await this.scope.import(scope.export());
    } else if (id === undefined) return;
    else if (step.call === 'relabel') await scope.relabel(messageId, { project: 'shop' });
    else if (step.call) await scope[step.call](messageId);
    else if (step.labels) await scope.updateStatement(id, step.labels);
    else if (step.status) {
      await scope.updateStatement(id, { status: step.status });
      for (const word of words) this.hidden.delete(word);
    } else {
      await ('erase' in step ? scope.forgetStatement(id) : scope.updateStatement(id, { status: 'withdrawn' }));
      for (const word of words) this.hidden.add(word);
    }
  }

  async say({ say, glue, day, ...labels }) {
    const content = this.unsaid
      .splice(0, say)
      .map((word) => FACTS[word])
      .join(glue);
    if (content) await this.scope.remember({ role: 'user', content, createdAt: Date.UTC(2026, 2, day), ...labels });
  }

  /** Gives every block of the prompt, the replayed ones too. The user's own turns name no fact. */
  async turn(asked) {
    const text = WORDS.includes(asked) ? 'What do you know about me?' : asked;
    const { memory, userId } = this;
    const blocks = [];
    for (const reader of [{ userId }, { userId: 'bo', shared: [{ userId, label: 'team' }] }]) {
      const history = [...(this.histories.get(reader.userId) ?? []), { role: 'user', text }];
      const settings = { memory, ...reader, sessionId: 'chat', strict: false, timeout: 60_000 };
      const call = await createChatMemory(settings).begin(history);
      await call.finish({ text: 'Noted.', final: true });
      this.histories.set(reader.userId, [...history, { role: 'assistant', text: 'Noted.' }]);
      blocks.push(...call.blocks.values());
    }
    return blocks;
  }

  async everythingShown(asked, given) {
    const { scope, memory, userId } = this;
    const results = [await listAsBlock(scope, {}, {})];
    for (const reader of [scope, memory.scope({ userId: 'bo', shared: [{ userId, label: 'team' }] })]) {
      results.push(await reader.profile(given), await reader.brief(given));
      for (const query of [asked, ...this.hidden]) {
        for (const strict of [false, true]) results.push(await reader.recall(query, { ...given, strict }));
      }
    }
    return JSON.stringify([
      results,
      results.map((result) => linesOf(result, 'UTC')),
      await defineTools({ memory, userId, forget: true }).recall.run({ query: asked }),
      await listTranscript(scope, {}),
      await scope.conflicts(),
      await scope.changes(),
      await this.turn(asked),
    ]);
  }
}

test('whatever is done and whatever is asked, nothing that a model is given holds a withdrawn statement', async () => {
  const seen = { hidden: 0, shown: 0 };
  const order = fc.shuffledSubarray(WORDS, { minLength: WORDS.length });
  const steps = fc.array(operation, { minLength: 6, maxLength: 18 });
  const property = fc.asyncProperty(order, steps, question, options, async (unsaid, operations, asked, given) => {
    const world = new World(unsaid);
    try {
      for (const step of operations) await world.apply(step);
      const shown = await world.everythingShown(asked, given);
      expect([...world.hidden].filter((word) => shown.includes(word))).toEqual([]);
      expect(await world.scope.check()).toEqual({ problems: [] });
      seen.hidden += world.hidden.size;
      seen.shown += WORDS.filter((word) => shown.includes(word)).length;
    } finally {
      await world.memory.close();
    }
  });
  await fc.assert(property, { seed: 22, numRuns: 200 });
  expect(Math.min(seen.hidden, seen.shown)).toBeGreaterThan(100);
}, 300_000);
