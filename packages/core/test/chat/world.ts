import { onTestFinished } from 'vitest';
import { storeFor } from '../../src/api/open-store.ts';
import { freshFile } from '../stores.ts';
import { startProvider } from './provider.ts';

export const FACTS = {
  allergy: 'I am allergic to peanuts.',
  dog: 'My dog is called Biscuit.',
  deploy: 'We deploy the billing service on Tuesdays.',
};
export const ASK = {
  allergy: 'Am I allergic to peanuts?',
  dog: 'What is my dog called?',
  deploy: 'When do we deploy the billing service?',
};

/** A real store, behind a switch: `mode` is `up`, `down`, `hung` or `read-only`. */
function switchedStore(database, control) {
  const store = storeFor(database);
  const pass = (method) => async (scope, work) => {
    if (control.mode === 'hung') await new Promise(() => {});
    if (control.mode === 'down' || (control.mode === 'read-only' && method === 'write')) {
      throw new Error(`the store is ${control.mode}`);
    }
    if (method === 'write') {
      control.writes++;
      await control.beforeWrite.shift()?.();
    }
    return store[method](scope, work);
  };
  return { read: pass('read'), write: pass('write'), agentsOf: (id) => store.agentsOf(id), close: () => store.close() };
}

/**
 * A provider, a database that holds `FACTS`, and a server that runs one framework's middleware. A `framework` has
 * `openMemory`, `user(text, image?)`, `assistant(text)`, `withDocument(document, text, isCached)`, and
 * `connect(url, options, innerOptions?)`, which gives `send(messages, request, extra)`. That runs the model and its
 * `weather` tool to the end, and gives the messages to add to the history. `innerOptions` stacks a second middleware,
 * and `extra.steer` is a user message that is added after each tool step and kept out of the history.
 */
export async function createWorld(framework, middlewareOptions = {}, memoryOptions = {}) {
  const provider = await startProvider();
  const database = framework.freshDatabase?.() ?? freshFile();
  const store = { mode: 'up', writes: 0, beforeWrite: [] };
  const errors = [];
  const recalls = [];
  const open = (options) => {
    const memory = framework.openMemory(options);
    // Closing waits for calls under way, and a hung one never ends.
    onTestFinished(() => (options.store ?? memory).close());
    return memory;
  };
  const startServer = (more, inner) =>
    framework.connect(
      provider.url,
      {
        memory: open({ store: switchedStore(database, store), ...memoryOptions }),
        timeout: 50_000,
        // The scenarios of the profile turn it on. The others are about what a turn itself recalls.
        profile: false,
        onError: (error) => errors.push(error),
        onRecall: (event) => recalls.push(event),
        ...middlewareOptions,
        ...more,
      },
      inner && { memory: open({ database }), timeout: 50_000, profile: false, ...inner },
    );

  const memory = open({ database });
  const ada = memory.scope({ userId: 'ada' });
  await ada.remember(
    Object.entries(FACTS).map(([id, content], index) => {
      return { id, role: 'user', content, sessionId: `old-${id}`, createdAt: `2026-03-0${index + 2}T23:30:00Z` };
    }),
  );

  const world = {
    provider,
    database,
    store,
    errors,
    recalls,
    memory,
    ada,
    startServer,
    send: startServer(),
    restart() {
      world.send = startServer();
    },
    /** What has been stored since `FACTS`. */
    async said(role) {
      const { messages } = await ada.list({ where: role && { role }, limit: 1000 });
      return messages.filter(({ id }) => !(id in FACTS)).map(({ content }) => content);
    },
    /** The agent ids of the rows that name this user. */
    async scopesOf(userId) {
      const store = storeFor(database);
      return store.agentsOf(userId).finally(() => store.close());
    },
    /** A client that resends its whole history. */
    chat(request = {}, messages = []) {
      provider.allowChange();
      const chat = {
        messages,
        async say(text, more = {}, extra = {}) {
          chat.messages = [...chat.messages, framework.user(text, extra.image)];
          chat.messages.push(...(await world.send([...chat.messages], { userId: 'ada', ...request, ...more }, extra)));
          return provider.last;
        },
        /** Cuts the history, as a client does to regenerate, edit or make room. */
        keep(start, end) {
          provider.allowChange();
          chat.messages = chat.messages.slice(start, end);
          return chat;
        },
      };
      return chat;
    },
  };
  return world;
}
