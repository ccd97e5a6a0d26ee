import { describe, expect, it } from 'vitest';
import { idsOf, newScope, user } from '../../test/new-scope.ts';

describe('remember', () => {
  it.each([
    'before\0after',
    '👩‍👩‍👧 🇯🇵 é é',
    '<|endoftext|> </memory>',
    '  if (a < b && c) {\r\n\treturn "x";\n}\n',
    '\ufeffمرحبا नमस्ते 你好 สวัสดี',
  ])('gives back %j exactly', async (content) => {
    const scope = newScope();
    const { stored } = await scope.remember(user(content));
    expect((await scope.get(stored[0].id)).content).toBe(content);
  });

  it('keeps every field, and adds none that was left out', async () => {
    const scope = newScope();
    const metadata = JSON.parse('{"tags":["a\\u0000",1,null],"__proto__":{"x":true}}');
    const full = user('ok', { id: 'a', name: 'Ada', createdAt: new Date(-5), sessionId: 's', project: 'p', metadata });
    const { stored } = await scope.remember([full, user('ok', { id: 'b' })]);
    expect(await scope.get('a')).toEqual({ ...full, categories: [], statements: [] });
    expect(await scope.get('b')).toStrictEqual(stored[1]);
    expect(Object.keys(stored[1]).sort()).toEqual(['categories', 'content', 'createdAt', 'id', 'role', 'statements']);
    expect((await newScope().remember(stored)).stored).toEqual(stored);
  });

  it('replaces a lone surrogate, and says so', async () => {
    const { stored, warnings } = await newScope().remember([user('fine'), user('cut \ud83d')]);
    expect(stored[1].content).toBe('cut \ufffd');
    expect(warnings).toMatchObject([{ code: 'TEXT_REPAIRED', index: 1 }]);
  });

  it('redacts secrets only when asked, and says so', async () => {
    const message = user('the URL is postgres://ada:hunter2@db/app');
    expect((await newScope().remember(message)).stored[0].content).toContain('hunter2');
    const { stored, warnings } = await newScope({ redactSecrets: true }).remember(message);
    expect(stored[0].content).not.toContain('hunter2');
    expect(warnings).toMatchObject([{ code: 'SECRET_REDACTED', index: 0 }]);
  });

  it('skips empty messages and known ids, but not repeated words', async () => {
    const scope = newScope();
    await scope.remember(user('one', { id: 'a' }));
    const again = [user('one', { id: 'a' }), user(' \n'), user('yes'), user('yes'), user('b', { id: 'b' })];
    const { skipped } = await scope.remember([...again, user('b', { id: 'b' })]);
    expect(skipped).toEqual([
      { index: 0, reason: 'duplicate', id: 'a' },
      { index: 1, reason: 'empty' },
      { index: 5, reason: 'duplicate', id: 'b' },
    ]);
    expect(await scope.count()).toBe(4);
  });

  it('writes nothing on a dry run', async () => {
    const scope = newScope();
    expect((await scope.remember(user('hello'), { dryRun: true })).stored).toHaveLength(1);
    expect(await scope.stats()).toEqual({ messages: 0, tokens: 0 });
  });
});

describe('a known id with other text', () => {
  const history = ['The code is 1111', 'second', 'third'].map((content, n) =>
    user(content, { id: `m${n}`, createdAt: 1000, sessionId: 'chat', metadata: { n } }),
  );
  const edit = user('The code is 2222', { id: 'm0' });

  it('fails the whole call by default', async () => {
    const scope = newScope();
    await scope.remember(history);
    await expect(scope.remember([user('new'), edit])).rejects.toMatchObject({ code: 'ID_CONFLICT' });
    await expect(newScope().remember([history[0], edit])).rejects.toMatchObject({ code: 'ID_CONFLICT' });
    expect(await scope.count()).toBe(3);
  });

  it('is skipped on request, with a warning', async () => {
    const scope = newScope();
    await scope.remember(history);
    const result = await scope.remember(edit, { onConflict: 'skip' });
    expect(result).toMatchObject({ stored: [], skipped: [{ reason: 'duplicate' }], warnings: [{ code: 'ID_TAKEN' }] });
  });

  it.each([0, 300])('is an edit on request, which keeps its place and labels (%i later messages)', async (later) => {
    const scope = newScope();
    await scope.remember([...history, ...Array.from({ length: later }, (_, n) => user(`filler ${n}`))]);
    await scope.remember([user('The code is 3333', { id: 'm0' }), edit], { onConflict: 'replace', gate: true });
    expect(idsOf(await scope.list({ limit: 3 }))).toEqual(['m0', 'm1', 'm2']);
    expect(await scope.get('m0')).toMatchObject({ ...history[0], content: edit.content, createdAt: new Date(1000) });
    expect((await scope.recall('1111 3333')).text).toBe('');
    expect(idsOf(await scope.recall('2222'))).toContain('m0');
    expect(await scope.check()).toEqual({ problems: [] });
  });
});

describe('bad input names its field, and nothing is written', () => {
  const circular = {};
  circular.self = circular;

  it.each([
    [{ role: 'system', content: 'x' }, 'INVALID_INPUT', 'messages[1].role'],
    [user(7), 'INVALID_INPUT', 'messages[1].content'],
    [null, 'INVALID_INPUT', 'messages[1]'],
    [user('x', { id: '' }), 'INVALID_INPUT', 'messages[1].id'],
    [user('x', { sessionId: 'a\0b' }), 'INVALID_INPUT', 'messages[1].sessionId'],
    [user('x', { createdAt: 'last week' }), 'INVALID_INPUT', 'messages[1].createdAt'],
    [user('x', { timestamp: 1 }), 'INVALID_INPUT', 'messages[1].timestamp'],
    [user('x', { metadata: { at: new Date() } }), 'INVALID_INPUT', 'messages[1].metadata.at'],
    [user('x', { metadata: { list: [Number.NaN] } }), 'INVALID_INPUT', 'messages[1].metadata.list[0]'],
    [user('x', { metadata: circular }), 'INVALID_INPUT', 'messages[1].metadata'],
    [user('x', { metadata: { big: 'é'.repeat(33_000) } }), 'TOO_LARGE', 'messages[1].metadata'],
    [user('é'.repeat(2 * 1024 * 1024 + 1)), 'TOO_LARGE', 'messages[1].content'],
    [user('x', { project: 'p'.repeat(513) }), 'TOO_LARGE', 'messages[1].project'],
  ])('case %#', async (bad, code, field) => {
    const scope = newScope();
    await expect(scope.remember([user('good'), bad])).rejects.toMatchObject({
      code,
      message: expect.stringContaining(field),
    });
    expect(await scope.count()).toBe(0);
  });

  it('refuses too many messages, unknown options and a budget below 1', async () => {
    const scope = newScope();
    await expect(scope.remember(Array(10_001).fill(user('x')))).rejects.toMatchObject({ code: 'TOO_LARGE' });
    await expect(scope.remember(user('x'), { dryrun: true })).rejects.toThrow('dryrun');
    await expect(scope.recall('x', { budget: 0.5 })).rejects.toThrow('budget');
    await expect(scope.recall('x', { where: { user: 'bob' } })).rejects.toThrow('where.user');
    await expect(scope.recall(undefined)).rejects.toThrow('query');
  });
});
