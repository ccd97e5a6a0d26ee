import { contextOf } from '../api/options/context-of.ts';
import { checkLabel, checkOptions } from '../base/fields.ts';
import type { Memory, Scope, SharedScope } from '../base/types/scope.ts';
import { checkMemory, SETTING_CHECKS } from '../chat/options.ts';

/** Whose memory a component reads and writes. */
export interface ScopeBinding {
  /** What `openMemory` returned. */
  memory: Memory;
  /** Whose memory. No input from a model can name another. */
  userId: string;
  /** Keeps a separate memory for this agent. */
  agentId?: string | undefined;
}

/** For a component that recalls. */
export interface ReaderBinding extends ScopeBinding {
  /** Other scopes that are recalled from too, such as a team's. Nothing is written to them. */
  shared?: SharedScope[] | undefined;
}

/** The budget and time zone are the component's own, or else the memory's. */
export interface Bound {
  scope: Scope;
  budget: number;
  timeZone: string;
}

/** Checks a component's options when it is built, so that a mistake shows at start-up and not in a chat. */
export function bindScope(options: ScopeBinding, otherKeys: readonly string[]): Bound {
  const given = checkOptions(options, 'options', ['memory', 'userId', 'agentId', ...otherKeys]);
  for (const [key, check] of Object.entries(SETTING_CHECKS)) {
    // A retriever's `metadata` is LangChain's own, and is never stored.
    if (given[key] !== undefined && key !== 'metadata') check(given[key], `options.${key}`);
  }
  const memory = checkMemory(given.memory, 'options.memory');
  const { agentId, shared } = options as ReaderBinding;
  const scope = memory.scope({ userId: checkLabel(given.userId, 'options.userId'), agentId, shared });
  const { settings } = contextOf(scope);
  const { budget = settings.budget, timeZone = settings.timeZone } = given as Partial<Bound>;
  return { scope, budget: Math.floor(budget), timeZone };
}
