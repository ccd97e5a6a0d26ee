import type { Memory, Scope, StoredMessage } from '@verbatim-memory/core';
import type { Said } from '../common/types.ts';
import type { Account } from './accounts.ts';
import { Journal } from './chat/journal.ts';
import type { Storage } from './storage.ts';

/** All that a request may reach, bound to one scope. */
export interface User {
  account: Account;
  /** With the gate on or off, as this user set it. */
  memory: Memory;
  scope: Scope;
  journal: Journal;
}

export function userOf(storage: Storage, account: Account): User {
  const journal = new Journal(storage.journal, account.id);
  const memory = journal.isGateOn() ? storage.gated : storage.ungated;
  // Always the gated one: it may hold a dropped question in this process, which a forget must clear.
  return { account, memory, scope: storage.gated.scope(account.scope), journal };
}

export function toSaid({ id, role, content, createdAt, sessionId, project, pinned }: StoredMessage): Said {
  return { id, role, text: content, createdAt: createdAt.getTime(), chatId: sessionId, project, pinned };
}
