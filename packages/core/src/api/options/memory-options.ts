import { checkTimeZone } from '../../base/date-fields.ts';
import {
  checkBoolean,
  checkBudget,
  checkFunction,
  checkInteger,
  checkLabel,
  checkOptions,
  invalid,
  isRecord,
  optional,
} from '../../base/fields.ts';
import { DEFAULT_BUDGET, DEFAULT_MODEL_TIMEOUT_MS, LONGEST_TIMER_MS } from '../../base/limits.ts';
import type { Extractor } from '../../base/types/extractor.ts';
import type { Embedder, Scorer } from '../../base/types/plugins.ts';
import type { GateSettings } from '../../base/types/remember.ts';
import type { Store } from '../../store/contract.ts';
import { isUnset, unsetStore } from '../../store/lazy-store.ts';
import type { Settings } from '../../store/scope-context.ts';
import { checkGate } from './gate-settings.ts';

const OPTIONS = [
  'database',
  'store',
  'budget',
  'timeZone',
  'gate',
  'changes',
  'redactSecrets',
  'wordVectors',
  'scorer',
  'embedder',
  'extractor',
  'modelTimeout',
] as const;
const MOST_DIMENSIONS = 16_384;

export function checkMemoryOptions(value: unknown): { source: string | Store; settings: Settings } {
  const options = checkOptions(value, 'options', OPTIONS);
  const { modelTimeout = DEFAULT_MODEL_TIMEOUT_MS } = options;
  return {
    source: checkSource(options),
    settings: {
      budget: optional(options.budget, 'budget', checkBudget) ?? DEFAULT_BUDGET,
      timeZone: optional(options.timeZone, 'timeZone', checkTimeZone) ?? 'UTC',
      gate: optional(options.gate, 'gate', checkGate) ?? false,
      changes: optional(options.changes, 'changes', checkBoolean) ?? true,
      redactSecrets: optional(options.redactSecrets, 'redactSecrets', checkBoolean) ?? false,
      wordVectors: optional(options.wordVectors, 'wordVectors', checkBoolean) ?? true,
      scorer: optional(options.scorer, 'scorer', checkFunction<Scorer>),
      embedder: optional(options.embedder, 'embedder', checkEmbedder),
      extractor: optional(options.extractor, 'extractor', checkFunction<Extractor>),
      modelTimeout: checkInteger(modelTimeout, 'modelTimeout', LONGEST_TIMER_MS),
    },
  };
}

function checkSource(options: { database?: unknown; store?: unknown }): string | Store {
  const { database, store } = options;
  if (store === undefined) {
    if (isUnset(options, 'database')) return unsetStore('database');
    if (typeof database === 'string' && database.trim() !== '' && !database.includes('\0')) return database;
    throw invalid('database', 'must be a file path, ":memory:" or a postgres:// URL');
  }
  if (database !== undefined) throw invalid('database', 'cannot be given together with store');
  for (const method of ['read', 'write', 'agentsOf', 'close']) {
    checkFunction(isRecord(store) ? store[method] : undefined, `store.${method}`);
  }
  return store as Store;
}

function checkEmbedder(value: unknown, name: string): Embedder {
  if (!isRecord(value)) throw invalid(name, 'must be an object with id, dimensions and embed');
  checkLabel(value.id, `${name}.id`);
  checkInteger(value.dimensions, `${name}.dimensions`, MOST_DIMENSIONS);
  checkFunction(value.embed, `${name}.embed`);
  return value as unknown as Embedder;
}

export interface MemoryOptions {
  /** A SQLite file, `:memory:` or a `postgres://` URL. This or `store` is required. If it is unset, the first use fails. */
  database?: string | undefined;
  /** In place of `database`: `postgresStore(…)`, or your own. Closing the memory closes it. */
  store?: Store;
  /** Recall's default budget in tokens. Default 2,000. */
  budget?: number;
  /** An IANA name or `system`, for the dates that are shown and those in questions. Default `UTC`. */
  timeZone?: string;
  /** Keeps only what is worth keeping. Default `false`. */
  gate?: boolean | GateSettings;
  /**
   * Links a statement to the later one that changes it. Default `true`. With `false` nothing is
   * replaced or in conflict, except by a verdict already given.
   */
  changes?: boolean;
  /** Replaces API keys, tokens and passwords before storing. Default `false`. */
  redactSecrets?: boolean;
  /** `false` ranks by words alone, without the built-in table of word meanings. Default `true`. */
  wordVectors?: boolean;
  /** A model that rates recall's best candidates against the query. */
  scorer?: Scorer;
  /** A model whose vectors find messages that share no word with the query. */
  embedder?: Embedder;
  /** A model that picks each message's statements, in place of the built-in classifier. */
  extractor?: Extractor;
  /** Milliseconds that one call of the scorer, embedder or extractor may take. Default 30,000. */
  modelTimeout?: number;
}
