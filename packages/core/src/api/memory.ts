import { checkLabel } from '../base/fields.ts';
import type { Memory, SharedScope } from '../base/types/scope.ts';
import { pruneScopes } from '../forget/prune.ts';
import type { ScopeKey } from '../store/rows.ts';
import type { ScopeContext, SharedContext } from '../store/scope-context.ts';
import { forgetHeldQuestions } from '../write/gate/held-questions.ts';
import { transactionsOn } from '../write/transactions.ts';
import { Calls } from './calls.ts';
import { everyScope, listScopes, messagesIn } from './list-scopes.ts';
import { storeFor } from './open-store.ts';
import { checkScopeListOptions } from './options/list-options.ts';
import { checkMemoryOptions, type MemoryOptions } from './options/memory-options.ts';
import { checkScopeOptions } from './options/scope-options.ts';
import { checkPruneOptions } from './options/upkeep-options.ts';
import { createScope } from './scope.ts';

let opened = 0;

/**
 * Opens a memory on SQLite or Postgres. It connects on first use; open one for the process and
 * share it.
 *
 * @example
 * const memory = openMemory({ database: 'memory.db' });
 * const ada = memory.scope({ userId: 'ada' });
 * await ada.remember({ role: 'user', content: 'We deploy from main only.' });
 * const { text } = await ada.recall('Where do deploys go from?');
 * await memory.close();
 */
export function openMemory(options: MemoryOptions): Memory {
  const { source, settings } = checkMemoryOptions(options);
  const store = typeof source === 'string' ? storeFor(source) : source;
  const calls = new Calls();
  const instance = opened++;
  let closed: Promise<void> | undefined;

  const cacheKeyOf = (key: ScopeKey): string => JSON.stringify([instance, key.userId, key.agentId]);
  const contextFor = (key: ScopeKey): ScopeContext => ({
    settings,
    cacheKey: cacheKeyOf(key),
    shared: [],
    ...transactionsOn(store, key, settings),
  });
  const readOnly = ({ userId, agentId = '', label }: SharedScope): SharedContext => ({
    label,
    context: {
      ...contextFor({ userId, agentId }),
      write: () => Promise.reject(new Error('A shared scope is only read.')),
    },
  });
  // Straight to the store, so that a scope can be erased whatever state its index is in.
  const clear = async (key: ScopeKey): Promise<number> => {
    const erased = await store.write(key, async (writer) => {
      const messages = messagesIn(writer.state);
      await writer.clear();
      return messages;
    });
    forgetHeldQuestions(cacheKeyOf(key));
    return erased;
  };

  return {
    scope(scopeOptions) {
      const { key, shared } = checkScopeOptions(scopeOptions);
      const own = contextFor(key);
      // A team's own account may be given the same list as its members.
      const others = shared.map(readOnly).filter(({ context }) => context.cacheKey !== own.cacheKey);
      return createScope({
        key,
        context: { ...own, shared: others },
        calls,
        clear: async () => void (await clear(key)),
      });
    },
    scopes: (listOptions) => calls.run(() => listScopes(store, checkScopeListOptions(listOptions))),
    prune: (pruneOptions) =>
      calls.run(() => pruneScopes(everyScope(store), contextFor, checkPruneOptions(pruneOptions))),
    eraseUser: (userId) =>
      calls.run(async () => {
        const agents = await store.agentsOf(checkLabel(userId, 'userId'));
        let messages = 0;
        for (const agentId of agents) messages += await clear({ userId, agentId });
        return { scopes: agents.length, messages };
      }),
    close() {
      closed ??= calls.finish().then(() => store.close());
      return closed;
    },
  };
}
