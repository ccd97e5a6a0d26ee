import { useSyncExternalStore } from 'react';
import { shownPersonaId } from './api.ts';

const values = new Map<string, unknown>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A value that outlives navigation and a reload. It belongs to one tab and one persona, and goes with the tab. */
export class Kept<Value> {
  readonly #name: string;
  readonly #initial: Value;

  constructor(name: string, initial: Value) {
    this.#name = name;
    this.#initial = initial;
  }

  get(): Value {
    const key = this.#key();
    if (!values.has(key)) values.set(key, JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? this.#initial);
    return values.get(key) as Value;
  }

  set(value: Value): void {
    const key = this.#key();
    values.set(key, value);
    for (const listener of listeners) listener();
    try {
      sessionStorage.setItem(key, JSON.stringify(value));
    } catch {
      // A huge paste is over the browser's quota. It still outlives navigation, and an older value must not return.
      sessionStorage.removeItem(key);
    }
  }

  clear(): void {
    this.set(this.#initial);
    sessionStorage.removeItem(this.#key());
  }

  #key(): string {
    return `verbatim ${shownPersonaId()} ${this.#name}`;
  }
}

export function useKept<Value>(kept: Kept<Value>): Value {
  return useSyncExternalStore(subscribe, () => kept.get());
}
