import { randomUUID } from 'node:crypto';
import { MemoryError } from '../base/errors.ts';
import { pauseIfDue } from '../base/pacer.ts';
import { emptyIndexState } from '../search/update.ts';
import type { Store } from '../store/contract.ts';
import type { ScopeKey } from '../store/rows.ts';
import type { ReadTransaction, ScopeContext, ScopeState, Settings, WriteTransaction } from '../store/scope-context.ts';
import { watchAdditions } from './additions.ts';
import { DERIVED_VERSION } from './analysis/analyse.ts';
import { isStale, rebuildStep } from './rebuild.ts';

const STALE = Symbol('stale');

/** Wraps a store's transactions so that work always meets a parsed state and an index that is up to date. */
export function transactionsOn(store: Store, key: ScopeKey, settings: Settings): Pick<ScopeContext, 'read' | 'write'> {
  const ignoresChanges = !settings.changes;
  const readAsFound = <T>(work: (tx: ReadTransaction) => Promise<T>): Promise<T> =>
    store.read(key, async (reader) => work({ store: reader, state: parseState(reader.state), ignoresChanges }));

  const writeAsFound = <T>(work: (tx: WriteTransaction) => Promise<T>): Promise<T> =>
    store.write(key, async (writer) => {
      const state = parseState(writer.state);
      const newScope = writer.state === undefined ? watchAdditions(writer) : undefined;
      const result = await work({ store: newScope?.writer ?? writer, state, ignoresChanges });
      if (newScope?.isStillEmpty()) {
        // Taking the lock made a row that names the user, who may just have been erased.
        await writer.clear();
        return result;
      }
      state.epoch ||= randomUUID();
      const saved = JSON.stringify(state);
      if (saved !== writer.state) await writer.saveState(saved);
      return result;
    });

  const whenRebuilt = async <T>(attempt: () => Promise<T | typeof STALE>): Promise<T> => {
    for (;;) {
      const result = await attempt();
      // Afterwards, so that calls reach the store in the order in which they were made.
      await pauseIfDue();
      if (result !== STALE) return result;
      await rebuildStep({ read: readAsFound, write: writeAsFound }, settings);
    }
  };

  return {
    read: (work) => whenRebuilt(() => readAsFound(async (tx) => (isStale(tx.state, settings) ? STALE : work(tx)))),
    write: (work) => whenRebuilt(() => writeAsFound(async (tx) => (isStale(tx.state, settings) ? STALE : work(tx)))),
  };
}

export function parseState(json: string | undefined): ScopeState {
  if (json === undefined) {
    return { derivedVersion: DERIVED_VERSION, lastSeq: 0, messages: 0, epoch: '', index: emptyIndexState() };
  }
  let state: ScopeState;
  try {
    state = JSON.parse(json) as ScopeState;
  } catch (cause) {
    throw new MemoryError('STORE_CORRUPT', "This scope's record is damaged. Restore it from a backup.", { cause });
  }
  if (state.derivedVersion > DERIVED_VERSION) {
    throw new MemoryError('STORE_TOO_NEW', 'A newer release indexed this scope. Upgrade @verbatim-memory/core.');
  }
  return state;
}
