import { expect, it } from 'vitest';
import { user } from '../../test/new-scope.ts';
import { closeAfterTest, onBothStores } from '../../test/stores.ts';
import { openMemory } from '../index.ts';

onBothStores('a huge message', (freshDatabase) => {
  it('is stored whole among short ones, with its labels, and is found by its last words', async () => {
    const scope = closeAfterTest(openMemory({ database: freshDatabase() })).scope({ userId: 'ada' });
    const content = `${'Étape terminée\0 \\ 😀, nothing to report.\n'.repeat(8000)}The zeppelin is late.`;
    const labels = { name: 'Zoë', sessionId: 'logs', project: 'shop', metadata: { source: '{"a"}' } };
    await scope.remember([user('Before.'), user(content, { id: 'paste', ...labels }), user('After.')]);

    expect(await scope.get('paste')).toMatchObject({ content, ...labels });
    expect((await scope.list()).messages.map((message) => message.content)).toEqual(['Before.', content, 'After.']);
    expect((await scope.recall('zeppelin')).text).toContain('The zeppelin is late.');
  });
});
