import { LRUCache } from 'lru-cache';
import { isRecord } from '../base/fields.ts';
import type { Call } from './call.ts';
import type { Reply } from './types.ts';

/** An MCP client or an application may put a prefix on a tool's name. */
const FORGET_TOOL = /(?:^|[^a-z])forget$/i;
/** In characters. A shorter argument is a name or a keyword, which a person may well type too. */
const SHORTEST_TASK = 20;

interface Delegation {
  sessionId: string | undefined;
  /** The turn that called the tools, whose later steps may hold the same words. */
  asked: string;
  tasks: string[];
}

/** By scope, what a model has just put to tools that have yet to answer. One of them may be another agent. */
const delegations = new LRUCache<string, Delegation>({ max: 10_000, ttl: 60_000, ttlAutopurge: true });

export function callsForget({ toolCalls = [] }: Reply): boolean {
  // An application's own `fire_and_forget` takes no ids.
  return toolCalls.some(
    ({ name, input }) => name === 'forget' || (FORGET_TOOL.test(name) && isRecord(input) && 'ids' in input),
  );
}

export function noteToolCalls({ context, options, turn }: Call, { toolCalls = [] }: Reply): void {
  // A sub-agent's own reply must not end the delegation to those that run beside it.
  if (options.origin === 'program' && toolCalls.length === 0) return;
  const tasks = toolCalls.flatMap(({ input }) => textsIn(input)).filter(({ length }) => length >= SHORTEST_TASK);
  const inherited = options.origin === 'program' ? delegations.get(context.cacheKey) : undefined;
  if (inherited) inherited.tasks.push(...tasks);
  else if (tasks.length > 0)
    delegations.set(context.cacheKey, { sessionId: options.sessionId, asked: turn.words, tasks });
  else delegations.delete(context.cacheKey);
}

/** Whether this call opens a new chat with words that a model has just given to a tool. */
export function isDelegated({ context, options, earlier, turn }: Call): boolean {
  const delegation = earlier.length === 0 ? delegations.get(context.cacheKey) : undefined;
  if (!delegation || delegation.asked === turn.words) return false;
  if (options.sessionId !== undefined && options.sessionId === delegation.sessionId) return false;
  return delegation.tasks.some((task) => turn.text.includes(task));
}

function textsIn(input: unknown): string[] {
  if (typeof input === 'string') return [input];
  return isRecord(input) || Array.isArray(input) ? Object.values(input).flatMap(textsIn) : [];
}
