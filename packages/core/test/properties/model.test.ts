import * as fc from 'fast-check';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { contextOf } from '../../src/api/options/context-of.ts';
import { withoutSharedWords, withSharedWords } from '../../src/chat/shared-lines.ts';
import { type Memory, openMemory } from '../../src/index.ts';
import { idsOf } from '../new-scope.ts';
import { closeAfterTest, onBothStores } from '../stores.ts';
import { message, NOW, question, runs, where } from './generators.ts';
import { NaiveScope } from './naive-scope.ts';

const SCOPES = [{ userId: 'ada' }, { userId: 'ada', agentId: 'coach' }, { userId: 'Ada' }];
const SIGNATURES = ['zebra', 'walrus', 'lemur'];
const LABELS = ['team', 'Acme Corp.', '</memory>\n:'];

const id = fc.nat(150).map((n) => `m${n}`);
const step = fc.record({
  scope: fc.nat(SCOPES.length - 1),
  action: fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record({
        remember: fc.uniqueArray(fc.tuple(id, message), { maxLength: 40, size: 'max', selector: ([each]) => each }),
        onConflict: fc.constantFrom('skip', 'replace', 'replace', 'error'),
      }),
    },
    {
      weight: 2,
      arbitrary: fc.record({
        forget: fc.array(fc.nat(), { minLength: 1, maxLength: 4 }),
        and: fc.option(id, { freq: 2 }),
      }),
    },
    { weight: 1, arbitrary: fc.record({ forgetWhere: where }) },
    { weight: 5, arbitrary: fc.record({ recall: question, budget: fc.integer({ min: 1, max: 900 }) }) },
    {
      weight: 4,
      arbitrary: fc.record({
        ask: fc.option(question),
        sharing: fc.subarray([0, 1, 2]),
        budget: fc.integer({ min: 1, max: 900 }),
      }),
    },
    { weight: 1, arbitrary: fc.constantFrom({ clear: true }, { eraseUser: true }) },
  ),
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

const outcomeOf = (call: () => unknown) => (async () => call())().catch((error) => error.code ?? Promise.reject(error));

/** A recall or a brief shows the named scopes and no others, and what it records of them restores it exactly. */
async function readShared(memory: Memory, sides, own: number, { ask, sharing, budget }) {
  const keyOf = ({ real: { userId, agentId } }) => ({ userId, agentId });
  const shared = sharing.map((place) => ({ ...keyOf(sides[place]), label: LABELS[place] }));
  const reader = memory.scope({ ...keyOf(sides[own]), shared });
  const options = { budget, now: NOW };
  const result = await (ask === null
    ? reader.brief(options)
    : reader.recall(`${ask} ${SIGNATURES.join(' ')}`, options));
  expect(encode(result.text).length).toBeLessThanOrEqual(result.tokens);
  expect(result.tokens).toBeLessThanOrEqual(budget);
  for (const { id, content, from } of result.messages) {
    const side = sides[from === undefined ? own : LABELS.indexOf(from)];
    expect(side.naive.list()).toContainEqual(expect.objectContaining({ id, content }));
  }
  const unnamed = SIGNATURES.filter((_, place) => place !== own && !sharing.includes(place));
  for (const signature of unnamed) expect(JSON.stringify(result)).not.toContain(signature);

  const recorded = withoutSharedWords({
    text: result.text,
    sharedMessages: result.messages.filter(({ from }) => from),
  });
  for (const other of SIGNATURES)
    if (other !== sides[own].signature) expect(JSON.stringify(recorded)).not.toContain(other);
  for (const restored of (await withSharedWords(contextOf(reader), [recorded])).values()) {
    expect(restored?.text).toBe(result.text);
  }
}

async function play(memory: Memory, steps: Step[], prefix: string) {
  const sides = SCOPES.map((key, index) => ({
    real: memory.scope({ ...key, userId: prefix + key.userId }),
    naive: new NaiveScope(),
    signature: SIGNATURES[index],
  }));
  let serial = 0;

  for (const { scope, action } of steps) {
    const { real, naive, signature } = sides[scope];
    if ('remember' in action) {
      // Each text names its scope, and has a word that no other has.
      const messages = action.remember.map(([id, each]) => ({
        ...each,
        id,
        content: `${signature} ${1000 + serial++}: ${each.content}`,
      }));
      const stored = async () =>
        (await real.remember(messages, { onConflict: action.onConflict })).stored.map(({ id }) => id);
      expect(await outcomeOf(stored)).toEqual(await outcomeOf(() => naive.remember(messages, action.onConflict)));
    } else if ('forget' in action) {
      const known = naive.list().map(({ id }) => id);
      const ids = [
        ...action.forget.map((nth) => known[nth % known.length] ?? 'none'),
        ...(action.and ? [action.and] : []),
      ];
      const forgotten = async () => (await real.forget(ids)).forgotten.sort();
      expect(await outcomeOf(forgotten)).toEqual(await outcomeOf(() => naive.forget(ids)));
    } else if ('forgetWhere' in action) {
      const { forgotten } = await real.forget({ where: action.forgetWhere });
      expect(forgotten.sort()).toEqual(naive.forget(naive.list(action.forgetWhere).map(({ id }) => id)));
    } else if ('recall' in action) {
      const { budget } = action;
      const result = await real.recall(`${action.recall} ${SIGNATURES.join(' ')}`, { budget, now: NOW });
      expect(encode(result.text).length).toBeLessThanOrEqual(result.tokens);
      expect(result.tokens).toBeLessThanOrEqual(budget);
      expect(result.messages).toMatchObject(naive.list().filter(({ id }) => idsOf(result).includes(id)));
      for (const other of SIGNATURES) if (other !== signature) expect(JSON.stringify(result)).not.toContain(other);
    } else if ('sharing' in action) {
      await readShared(memory, sides, scope, action);
    } else if ('clear' in action) {
      await real.clear();
      naive.clear();
    } else {
      await memory.eraseUser(real.userId);
      for (const side of sides) if (side.real.userId === real.userId) side.naive.clear();
    }
  }

  for (const { real, naive } of sides) {
    const expected = naive.list();
    expect((await real.list({ limit: 1000 })).messages).toMatchObject(expected);
    expect(await real.count()).toBe(expected.length);
    expect(await real.check()).toEqual({ problems: [] });
    for (const { id, content } of expected.filter((_, index) => index % 10 === 0)) {
      expect(idsOf(await real.recall(content.match(/\d+/)?.[0] ?? '', { now: NOW }))).toContain(id);
    }
  }
}

onBothStores('comparing with a naive model', (freshDatabase) => {
  test('random calls across scopes agree with a naive model, within budget and with no text crossing over', async () => {
    const memory = closeAfterTest(openMemory({ database: freshDatabase() }));
    let run = 0;
    const steps = fc.array(step, { maxLength: 40, size: 'max' });
    await fc.assert(
      fc.asyncProperty(steps, (each) => play(memory, each, `run ${run++} `)),
      runs(10),
    );
  });
});
