import { describe, expect, test } from 'vitest';
import { newScope, user } from '../../test/new-scope.ts';
import { closeAfterTest, onBothStores } from '../../test/stores.ts';
import { openMemory } from '../index.ts';
import { contextOf } from './options/context-of.ts';

const DEBT = "I'm in debt to my brother.";
const ALLERGY = "I'm allergic to sesame.";
const on = (day, id, content, more) => user(content, { id, createdAt: Date.UTC(2026, 2, day), ...more });
const all = async (scope, options) => (await scope.statements(options)).statements;
const about = async (scope, word) => (await all(scope)).find(({ quote }) => quote.includes(word));
const statuses = async (scope) => (await all(scope)).map(({ status }) => status);
const unasked = async (scope) => (await scope.profile()).text + (await scope.brief()).text;
const rebuild = (scope) => contextOf(scope).write(async ({ state }) => state.derivedVersion--);

onBothStores('statements', (freshDatabase) => {
  async function told(messages, options) {
    const scope = closeAfterTest(openMemory({ database: freshDatabase(), ...options })).scope({ userId: 'ada' });
    await scope.remember(messages);
    return scope;
  }
  const MOVE = [on(1, 'leeds', 'I live in Leeds.'), on(9, 'porto', 'I moved to Porto. I work as a vet.')];

  test('are listed oldest first, in pages that may end inside a message', async () => {
    const scope = await told([...MOVE, on(5, 'both', `${DEBT} ${ALLERGY}`), on(6, 'chat', 'thanks!')]);
    const paged = [];
    let cursor: string | undefined;
    do {
      const page = await scope.statements({ limit: 2, cursor });
      paged.push(...page.statements);
      cursor = page.cursor;
    } while (cursor);
    expect(paged.map(({ quote, status }) => [quote, status])).toEqual([
      ['I live in Leeds.', 'replaced'],
      [DEBT, 'holds'],
      [ALLERGY, 'holds'],
      ['I moved to Porto.', 'holds'],
      ['I work as a vet.', 'holds'],
    ]);
    expect(await all(scope, { status: 'replaced' })).toEqual([paged[0]]);
    expect(await all(scope, { where: { contains: 'sesame' } })).toEqual([paged[2]]);
  });

  test("ids and the person's word outlive a rebuild, an export and a relabelling", async () => {
    const scope = await told([...MOVE, on(5, 'both', `${DEBT} ${ALLERGY}`)]);
    await scope.updateStatement((await about(scope, 'debt')).id, { private: true, until: '2999-01-01' });
    await scope.updateStatement((await about(scope, 'vet')).id, { status: 'withdrawn' });
    await scope.updateStatement((await about(scope, 'Leeds')).id, { status: 'holds', profile: false });
    const before = await all(scope);
    expect(before.map(({ status }) => status)).toEqual(['holds', 'holds', 'holds', 'holds', 'withdrawn']);

    const copy = newScope();
    await copy.import(JSON.parse(JSON.stringify(await Array.fromAsync(scope.export()))));
    expect(await all(copy)).toEqual(before);
    await rebuild(scope);
    await scope.relabel(['leeds', 'porto', 'both'], { project: 'home' });
    expect(await all(scope)).toEqual(before);
    expect(await scope.check()).toEqual({ problems: [] });
  });

  test('forgetting one keeps the rest of its message, and the id of the rest', async () => {
    const message = on(1, 'both', `${DEBT} ${ALLERGY}`);
    const scope = await told([message]);
    const [debt, allergy] = await all(scope);
    await scope.forgetStatement(debt.id);
    expect(await all(scope)).toEqual([allergy]);
    expect((await scope.recall('debt brother')).text).not.toContain('debt');
    expect(await scope.check()).toEqual({ problems: [] });

    // A client sends its chat again, and a backup is imported again.
    await scope.remember(message);
    await scope.import([{ type: 'message', ...message }]);
    expect(JSON.stringify(await Array.fromAsync(scope.export()))).not.toContain('debt');
    expect((await scope.get('both')).content).toBe(ALLERGY);
  });

  test.each([
    ['forgotten', (scope, id) => scope.forgetStatement(id)],
    ['withdrawn', (scope, id) => scope.updateStatement(id, { status: 'withdrawn' })],
  ])('an address that is %s does not bring back the one before it', async (_, takeBack) => {
    const scope = await told(MOVE);
    await takeBack(scope, (await about(scope, 'Porto')).id);
    await rebuild(scope);
    expect((await about(scope, 'Leeds')).status).toBe('replaced');
    const shown = (await unasked(scope)) + (await scope.recall('Where do I live?')).text;
    expect(shown).toContain('vet');
    expect(shown).not.toMatch(/Leeds|Porto/);
  });

  test('an id of another scope is not found', async () => {
    const memory = closeAfterTest(openMemory({ database: freshDatabase() }));
    const [ada, bo] = ['ada', 'bo'].map((userId) => memory.scope({ userId }));
    await ada.remember(on(1, 'm', ALLERGY));
    await bo.remember(on(1, 'm', DEBT));
    const [{ id }] = await all(ada);
    await expect(bo.forgetStatement(id)).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await expect(bo.updateStatement(id, { private: true })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });
});

async function scopeWith(content, options, more) {
  const scope = newScope(options);
  await scope.remember(on(1, 'm', content, more));
  return scope;
}

describe('forgetStatement', () => {
  test.each([
    [`${DEBT} ${ALLERGY}`, 'sesame', DEBT],
    [`Hello. ${DEBT} Thanks!`, 'debt', 'Hello. Thanks!'],
    ["I live in Leeds and I'm allergic to sesame.", 'Leeds', ALLERGY],
    ["I live in Leeds and I'm allergic to sesame.", 'sesame', 'I live in Leeds.'],
    [`${DEBT} ${ALLERGY} ${DEBT}`, 'debt', ALLERGY],
    ['- I live in Leeds\n- I work as a vet', 'Leeds', '- I work as a vet'],
  ])('%j without %s is %j', async (content, word, left) => {
    const scope = await scopeWith(content);
    await scope.forgetStatement((await about(scope, word)).id);
    expect((await scope.get('m')).content).toBe(left);
  });

  test('forgets a message that held nothing else', async () => {
    const scope = await scopeWith(DEBT);
    await scope.forgetStatement((await about(scope, 'debt')).id);
    expect((await scope.remember(on(1, 'm', DEBT))).skipped).toMatchObject([{ reason: 'forgotten' }]);
  });
});

describe('updateStatement', () => {
  test('private comes when it is asked for, or to a turn on its subject', async () => {
    const scope = await scopeWith(`${DEBT} ${ALLERGY}`);
    await scope.updateStatement((await about(scope, 'debt')).id, { private: true, profile: true });
    expect(await unasked(scope)).toContain('sesame');
    expect(await unasked(scope)).not.toContain('debt');
    expect((await scope.recall('debt')).text).toContain(DEBT);
    const turn = async (text) => (await scope.recall(text, { strict: true })).text;
    expect(await turn('How do I pay off the debt to my brother?')).toContain(DEBT);
    expect(await turn('Suggest a sesame-free cake for the birthday party of my brother.')).not.toContain('debt');
  });

  test('an end takes it out of what comes unasked, and marks it in a search', async () => {
    const scope = await scopeWith(ALLERGY);
    const [{ id }] = await all(scope);
    expect(await scope.updateStatement(id, { until: '2026-04-01' })).toMatchObject({ status: 'ended' });
    expect((await scope.profile({ now: '2026-03-20' })).text).toContain('sesame');
    expect(await unasked(scope)).toBe('');
    expect((await scope.recall('sesame')).text).toContain(`user (ended 2026-04-01): ${ALLERGY}`);
    expect(await scope.updateStatement(id, { status: 'holds' })).not.toHaveProperty('until');
    expect(await unasked(scope)).toContain('sesame');
  });

  test('a statement that is said to hold can still be replaced later', async () => {
    const scope = await scopeWith('I live in Leeds.');
    await scope.updateStatement((await about(scope, 'Leeds')).id, { status: 'holds' });
    await scope.remember(on(9, 'porto', 'I moved to Porto.'));
    expect(await statuses(scope)).toEqual(['replaced', 'holds']);
  });

  test('the person outranks an extractor, which outranks the built-in reading', async () => {
    const extractor = () => [{ quote: ALLERGY, category: 'personal', profile: false, private: true }];
    expect(await all(await scopeWith(ALLERGY))).toMatchObject([{ profile: true, private: false }]);
    const scope = await scopeWith(ALLERGY, { extractor });
    const [labelled] = await all(scope);
    expect(labelled).toMatchObject({ profile: false, private: true });
    expect(await scope.updateStatement(labelled.id, { profile: true })).toMatchObject({ profile: true, private: true });
  });

  test.each([
    [{}, 'update'],
    [{ status: 'gone' }, 'update.status'],
    [{ private: 'yes' }, 'update.private'],
    [{ until: 'soon' }, 'update.until'],
  ])('refuses %j', async (update, field) => {
    await expect(newScope().updateStatement('m:0', update)).rejects.toMatchObject({ code: 'INVALID_INPUT', field });
  });
});
