import type { ScopeList, ScopeSummary } from '../base/types/upkeep.ts';
import type { Store } from '../store/contract.ts';
import type { ScopeKey, ScopeRow } from '../store/rows.ts';

import type { ScopePage } from './options/list-options.ts';
import { cursorAfter } from './options/scope-cursor.ts';

const SCOPES_PER_READ = 200;

export async function listScopes(store: Store, { after, limit }: ScopePage): Promise<ScopeList> {
  const found = await store.scopes(after, limit + 1);
  const scopes = found.slice(0, limit).map(summarise);
  const last = found[limit - 1];
  return last && found.length > limit ? { scopes, cursor: cursorAfter(last) } : { scopes };
}

export async function* everyScope(store: Store): AsyncGenerator<ScopeKey> {
  let page = await store.scopes(undefined, SCOPES_PER_READ);
  while (page.length > 0) {
    for (const { userId, agentId } of page) yield { userId, agentId };
    page = await store.scopes(page.at(-1), SCOPES_PER_READ);
  }
}

/** A scope that a newer release has indexed is still listed, and so is one whose record is damaged, as empty. */
function summarise({ userId, agentId, state = '' }: ScopeRow): ScopeSummary {
  return { userId, agentId: agentId || undefined, messages: Number(/"messages": ?(\d+)/.exec(state)?.[1] ?? 0) };
}
