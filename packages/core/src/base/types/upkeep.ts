import type { DateInput } from './messages.ts';

export interface ScopeListOptions {
  /** Only this person's scopes. */
  userId?: string;
  /** Default 100, at most 10,000. */
  limit?: number;
  /** The previous page's, to go on from there. */
  cursor?: string;
}

export interface ScopeSummary {
  /** Whose memory it is. */
  userId: string;
  /** The agent, if the memory is for one. */
  agentId: string | undefined;
  /** How many messages it holds. */
  messages: number;
}

export interface ScopeList {
  /** One page, in order of user id and then of agent id. */
  scopes: ScopeSummary[];
  /** Present when there are more. */
  cursor?: string;
}

export interface EraseResult {
  /** How many scopes the user had. */
  scopes: number;
  /** How many messages were deleted, in all of them together. */
  messages: number;
}

export interface PruneOptions {
  /** What was said before this moment goes. */
  until: DateInput;
  /** Counts what would go, and deletes nothing. */
  dryRun?: boolean;
  /** Stops the work, and the call rejects with the signal's reason. What went by then stays gone. */
  signal?: AbortSignal;
}

export interface PruneResult {
  /** How many messages were deleted, in all scopes together. */
  pruned: number;
}
