import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { idsOf, newScope, user } from '../../../test/new-scope.ts';
import { freshFile, onBothStores } from '../../../test/stores.ts';
import { openMemory } from '../../index.ts';

// A stand-in for a remote model: texts about one of these topics point the same way, and all others are at right angles.
const TOPICS = [/eat|peanut/i, /pet|beagle/i, /instrument|cello/i];
const vectorOf = (text) => {
  const topics = TOPICS.map((topic) => Number(topic.test(text)));
  return [...topics, Number(!topics.includes(1))];
};
const topicEmbedder = (more) => ({
  id: 'topics',
  dimensions: 4,
  embed: vi.fn((texts) => texts.map(vectorOf)),
  ...more,
});

const alone = (id, content) => user(content, { id, sessionId: id });
const filler = (count) => Array.from({ length: count }, (_, n) => alone(`f${n}`, `Invoice ${n} went out.`));
const allergy = alone('allergy', 'Peanuts give me hives.');
const codesOf = ({ warnings }) => warnings.map((warning) => warning.code);
const never = () => new Promise(() => {});

onBothStores('an embedder', (freshDatabase) => {
  async function scopesOn(...optionSets) {
    const database = await freshDatabase();
    return optionSets.map((options) => {
      const memory = openMemory({ database, ...options });
      onTestFinished(() => memory.close());
      return memory.scope({ userId: 'ada' });
    });
  }

  it('finds what shares no word with the question, inside the filter and the scope', async () => {
    const database = await freshDatabase();
    const memory = openMemory({ database, embedder: topicEmbedder() });
    onTestFinished(() => memory.close());
    const [ada, bob] = ['ada', 'bob'].map((userId) => memory.scope({ userId }));
    await ada.remember([allergy, ...filler(20)]);
    await bob.remember(filler(20));

    const found = await ada.recall('anything unsafe to eat?', { strict: true, explain: true });
    expect(idsOf(found)).toEqual(['allergy']);
    expect(found.messages[0].explain.signals.meaning).toBeGreaterThan(0);
    expect(idsOf(await ada.recall('anything unsafe to eat?', { where: { sessionId: 'f1' } }))).toEqual([]);
    expect(idsOf(await ada.recall('anything unsafe to eat?', { exclude: ['allergy'] }))).toEqual([]);
    expect(idsOf(await bob.recall('anything unsafe to eat?'))).toEqual([]);
  });

  it('shows the passage of a long message that it found', async () => {
    const [scope] = await scopesOn({ embedder: topicEmbedder() });
    const padding = (from) => Array.from({ length: 80 }, (_, n) => `Row ${from + n} of the ledger adds up.`).join(' ');
    await scope.remember(user(`${padding(0)} The beagle is called Rex. ${padding(100)}`));
    expect((await scope.recall('any pets?', { budget: 220 })).text).toContain('The beagle is called Rex.');
  });

  it('follows edits and forgetting made by another process, in a scope large enough to be cached', async () => {
    const [reader, writer] = await scopesOn({ embedder: topicEmbedder() }, { embedder: topicEmbedder() });
    await writer.remember([allergy, ...filler(2100)]);
    expect(idsOf(await reader.recall('eat'))).toEqual(['allergy']);
    await writer.remember(user('Cello practice at six.', { id: 'allergy' }), { onConflict: 'replace' });
    expect(await reader.recall('eat')).toMatchObject({ text: '', warnings: [] });
    expect(idsOf(await reader.recall('instrument'))).toEqual(['allergy']);
    await writer.forget(['allergy']);
    expect(await reader.recall('instrument')).toMatchObject({ text: '', warnings: [] });
  });

  it('backfills an existing memory with progress, and resumes where it stopped', async () => {
    const embedder = topicEmbedder();
    const another = { embedder: topicEmbedder({ id: 'other' }), wordVectors: false };
    const [plain, scope, other] = await scopesOn({}, { embedder }, another);
    await plain.remember([...filler(149), allergy]);
    expect(codesOf(await scope.recall('eat'))).toEqual(['VECTORS_INCOMPLETE']);

    const stop = new AbortController();
    await expect(scope.backfill({ signal: stop.signal, onProgress: () => stop.abort() })).rejects.toThrow(/abort/);
    const onProgress = vi.fn();
    expect(await scope.backfill({ onProgress })).toEqual({ embedded: 86 });
    expect(onProgress).toHaveBeenLastCalledWith({ done: 86, total: 86 });
    expect(await scope.backfill()).toEqual({ embedded: 0 });
    expect(await scope.recall('eat')).toMatchObject({ messages: [{ id: 'allergy' }], warnings: [] });
    expect(await other.recall('eat')).toMatchObject({ text: '', warnings: [{ code: 'VECTORS_INCOMPLETE' }] });
  });

  it('keeps no vector of a message that was forgotten while it was being embedded', async () => {
    const embed = async (texts, { kind }) => {
      if (kind === 'document') await plain.forget(['allergy']);
      return texts.map(vectorOf);
    };
    const [plain, scope] = await scopesOn({}, { embedder: topicEmbedder({ embed }) });
    await scope.remember([allergy, ...filler(1)]);
    await plain.remember(alone('late', 'Not embedded.'));
    expect(await scope.recall('eat')).toMatchObject({ text: '', warnings: [{ message: /^1 message/ }] });
  });
});

describe('a failing embedder', () => {
  it.each([
    ['throws', () => Promise.reject(new Error('quota'))],
    ['hangs', never],
    ['gives too few vectors', () => []],
    ['gives the wrong length', (texts) => texts.map(() => [1])],
    ['gives NaN', (texts) => texts.map(() => [Number.NaN, 0, 0, 0])],
  ])('that %s loses no message, and is made up for by the next write', async (_, failure) => {
    const embedder = topicEmbedder({ embed: failure });
    const scope = newScope({ embedder, modelTimeout: 50 });
    expect(codesOf(await scope.remember(allergy))).toEqual(['EMBEDDER_FAILED']);
    expect(await scope.recall('peanuts')).toMatchObject({
      messages: [{ id: 'allergy' }],
      warnings: [{ code: 'EMBEDDER_FAILED' }],
    });
    await expect(scope.backfill()).rejects.toMatchObject({ code: 'MODEL_UNAVAILABLE' });

    embedder.embed = (texts) => texts.map(vectorOf);
    await scope.remember(filler(1));
    expect(await scope.recall('eat')).toMatchObject({ messages: [{ id: 'allergy' }], warnings: [] });
  });
});

describe('a scorer', () => {
  const history = ['red', 'green', 'blue', 'grey', 'pink', 'teal'].map((colour, n) =>
    user(`Somebody painted the shed ${colour}.`, { id: colour, sessionId: colour, createdAt: n * 1000 }),
  );
  async function recallWith(options, recallOptions) {
    const scope = newScope(options);
    await scope.remember(history);
    return scope.recall('shed paint', { budget: 45, now: 10_000, ...recallOptions });
  }

  it.each([1, 1e-6, 1e300])('decides among equal matches, on a scale of %d', async (scale) => {
    const scorer = (_query, texts) => texts.map((text) => (text.includes('green') ? scale : 0));
    expect(idsOf(await recallWith({}))).not.toContain('green');
    expect(idsOf(await recallWith({ scorer }))).toContain('green');
  });

  it('leaves the other signals to decide when it has no opinion', async () => {
    const scorer = async (_query, texts) => Float32Array.from(texts, () => 7);
    expect((await recallWith({ scorer })).text).toBe((await recallWith({})).text);
  });

  it.each([
    ['throws', () => JSON.parse('{')],
    ['hangs', never],
    ['gives too few scores', () => [1]],
    ['gives text', (_query, texts) => texts],
  ])('that %s gives the lexical result and a warning', async (_, scorer) => {
    const result = await recallWith({ scorer, modelTimeout: 50 });
    expect(codesOf(result)).toEqual(['SCORER_FAILED']);
    expect({ ...result, warnings: [] }).toEqual(await recallWith({}));
  });

  it("is told of the caller's abort, which rejects the recall", async () => {
    const stop = new AbortController();
    let told: AbortSignal | undefined;
    const scorer = (_query, _texts, { signal }) => {
      told = signal;
      stop.abort();
      return never();
    };
    await expect(recallWith({ scorer }, { signal: stop.signal })).rejects.toThrow(/abort/);
    expect(told?.aborted).toBe(true);
  });
});

it('cached vectors are dropped when a backup is restored under a live process', async () => {
  const [database, backup] = [freshFile(), freshFile()];
  const copy = async (from, to) => {
    const source = new Database(from);
    await source.backup(to);
    source.close();
  };
  const scope = newScope({ database, embedder: topicEmbedder() });
  await scope.remember(alone('first', 'Hello.'));
  await copy(database, backup);
  await scope.remember(filler(2100));
  await scope.recall('anything unsafe to eat?');
  await copy(backup, database);
  await scope.remember([allergy, ...filler(2100)]);
  expect(idsOf(await scope.recall('anything unsafe to eat?', { strict: true }))).toEqual(['allergy']);
});
