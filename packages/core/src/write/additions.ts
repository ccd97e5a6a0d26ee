import type { ScopeWriter } from '../store/contract.ts';

/** All that can put something into an empty scope. Postings and vectors need a message first. */
const ADDING: ReadonlySet<string | symbol> = new Set<keyof ScopeWriter>(['insertMessages', 'addForgotten', 'put']);

interface WatchedScope {
  writer: ScopeWriter;
  isStillEmpty(): boolean;
}

/** Wraps the writer of a scope that does not exist yet, to tell whether anything was put into it. */
export function watchAdditions(writer: ScopeWriter): WatchedScope {
  let isEmpty = true;
  const watched = new Proxy(writer, {
    get(target, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member !== 'function') return member;
      return (...given: unknown[][]) => {
        if (ADDING.has(name) && Object.values(given[0] ?? []).flat().length > 0) isEmpty = false;
        return member.apply(target, given);
      };
    },
  });
  return { writer: watched, isStillEmpty: () => isEmpty };
}
