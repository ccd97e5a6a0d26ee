import type { ScopeList, ScopeSummary } from '../base/types/upkeep.ts';
import type { Store } from '../store/contract.ts';
import type { ScopeKey, ScopeRow } from '../store/rows.ts';

import type { ScopePage } from './options/list-options.ts';
import { cursorAfter } from './options/scope-cursor.ts';

const SCOPES_PER_READ = 200;

export async function listScopes(store: Store, { userId, after, limit }: ScopePage): Promise<ScopeList> {
  const found = await (userId === undefined
    ? store.scopes(after, limit + 1)
    : scopesOf(store, userId, after, limit + 1));
  const scopes = found.slice(0, limit).map(summarise);
  const last = found[limit - 1];
  return last && found.length > limit ? { scopes, cursor: cursorAfter(last) } : { scopes };
}

/** What `store.scopes` would give if it knew of one user only. */
async function scopesOf(store: Store, userId: string, after: ScopeKey | undefined, limit: number): Promise<ScopeRow[]> {
  const byBytes = (a: string, b: string): number => Buffer.compare(Buffer.from(a), Buffer.from(b));
  const agents = (await store.agentsOf(userId)).filter((agentId) => !after || byBytes(agentId, after.agentId) > 0);
  const rows: ScopeRow[] = [];
  for (const agentId of agents.sort(byBytes).slice(0, limit)) {
    rows.push(await store.read({ userId, agentId }, async ({ state }) => ({ userId, agentId, state })));
  }
  return rows;
}

export async function* everyScope(store: Store): AsyncGenerator<ScopeKey> {
  let page = await store.scopes(undefined, SCOPES_PER_READ);
  while (page.length > 0) {
    for (const { userId, agentId } of page) yield { userId, agentId };
    page = await store.scopes(page.at(-1), SCOPES_PER_READ);
  }
}

function summarise({ userId, agentId, state }: ScopeRow): ScopeSummary {
  return { userId, agentId: agentId || undefined, messages: messagesIn(state) };
}

/** A scope that a newer release has indexed is still counted, and so is one whose record is damaged, as empty. */
export function messagesIn(state = ''): number {
  return Number(/"messages": ?(\d+)/.exec(state)?.[1] ?? 0);
}
