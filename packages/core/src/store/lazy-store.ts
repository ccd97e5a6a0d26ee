import { MemoryError } from '../base/errors.ts';
import type { Store } from './contract.ts';

export function lazyStore(load: () => Promise<Store>): Store {
  let loading: Promise<Store> | undefined;
  const loaded = (): Promise<Store> => (loading ??= load());
  return {
    read: async (scope, work) => (await loaded()).read(scope, work),
    write: async (scope, work) => (await loaded()).write(scope, work),
    agentsOf: async (userId) => (await loaded()).agentsOf(userId),
    scopes: async (after, limit) => (await loaded()).scopes(after, limit),
    // A store that failed to load has told its callers so, and has nothing to close.
    close: async () => (await loading?.catch(() => undefined))?.close(),
  };
}

/** A mistake in the options and no outage, though it shows only when the store is used. */
export class UnsetDatabase extends MemoryError {}

/** Whether the option is there with nothing in it, as when it comes from a variable that is not set. */
export function isUnset(options: object, key: string): boolean {
  return key in options && [undefined, ''].includes((options as Record<string, string>)[key]);
}

/** Fails at its first use and no sooner, since a build runs the top of a module without the deployment's variables. */
export function unsetStore(field: string): Store {
  const message = `${field} is empty (is its variable set?). Name a database, such as a postgres:// URL.`;
  return lazyStore(() => Promise.reject(new UnsetDatabase('INVALID_INPUT', message, { field })));
}
