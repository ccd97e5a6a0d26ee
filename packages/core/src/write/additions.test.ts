import { describe, expect, it } from 'vitest';
import { closeAfterTest, freshFile, usePostgres } from '../../test/stores.ts';
import { openMemory } from '../api/memory.ts';
import { storeFor } from '../api/open-store.ts';

const postgres = usePostgres('writes that add nothing, on Postgres');

function onStore(freshDatabase) {
  function setUp() {
    const store = storeFor(freshDatabase());
    const memory = closeAfterTest(openMemory({ store }));
    return { scope: memory.scope({ userId: 'ada' }), scopesOfAda: () => store.agentsOf('ada') };
  }

  it.each([
    ['a forget that matches nothing', (scope) => scope.forget({ where: { sessionId: 'gone' } })],
    ['an empty message', (scope) => scope.remember({ role: 'user', content: ' ' })],
    ['a message that the gate drops', (scope) => scope.remember({ role: 'user', content: 'ok' }, { gate: true })],
    ['a repair', (scope) => scope.check({ repair: true })],
  ])('%s leaves no row that names the user', async (_, write) => {
    const { scope, scopesOfAda } = setUp();
    await write(scope);
    expect(await scopesOfAda()).toEqual([]);
  });

  it('a scope whose only message was forgotten still keeps that id out', async () => {
    const { scope } = setUp();
    const message = { id: 'a', role: 'user', content: 'The vault code is 4417.' };
    await scope.remember(message);
    await scope.forget('a');
    const copy = setUp().scope;
    await copy.import(await Array.fromAsync(scope.export()));
    expect((await copy.remember(message)).skipped).toMatchObject([{ reason: 'forgotten' }]);
  });
}

describe('SQLite', () => onStore(freshFile));
describe.runIf(postgres.found)('Postgres', () => onStore(() => postgres.server.freshUrl()));
