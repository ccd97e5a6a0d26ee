import { type Memory, openMemory, type Scope } from '@verbatim-memory/core';
import { idAt, type Store } from './store.ts';

/** The command's default, so that a hook finds these messages. */
export const USER_ID = 'default';

export interface VerbatimStore extends Store {
  memory: Memory;
  scope: Scope;
}

/** Verbatim with its defaults, in the peers' terms. */
export function verbatimStore(path: string): VerbatimStore {
  const memory = openMemory({ database: path });
  const scope = memory.scope({ userId: USER_ID });
  const ids: string[] = [];
  return {
    name: 'Verbatim',
    memory,
    scope,
    async add(messages) {
      const { stored } = await scope.remember(messages);
      ids.push(...stored.map(({ id }) => id));
    },
    search: async (question) => (await scope.recall(question)).text,
    get: async (place) => (await scope.get(idAt(ids, place)))?.content,
    list: async (limit) => (await scope.list({ limit })).messages.map(({ content }) => content),
    delete: async (place) => void (await scope.forget(idAt(ids, place))),
    deleteByWord: async (word) => (await scope.forget({ where: { contains: word } })).forgotten.length,
  };
}
