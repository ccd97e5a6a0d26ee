import type { Memory, Scope, StoredMessage } from '@verbatim-memory/core';
import type { Said } from '../common/types.ts';
import type { Account } from './accounts.ts';
import { type Entry, Journal } from './chat/journal.ts';
import type { Storage } from './storage.ts';

/** All that a request may reach, bound to one scope. */
export interface User {
  account: Account;
  /** With the gate and the extractor on or off, as this user set them. */
  memory: Memory;
  /** With neither, for storing in bulk. */
  plainMemory: Memory;
  scope: Scope;
  journal: Journal;
}

export function userOf(storage: Storage, account: Account): User {
  const journal = new Journal(storage.journal, account.id);
  const extractor = journal.isExtractorOn();
  return {
    account,
    memory: storage.memoryWith({ gate: journal.isGateOn(), extractor }),
    plainMemory: storage.memoryWith({ gate: false, extractor: false }),
    // Always a gated one: it may hold a dropped question in this process, which a forget must clear.
    scope: storage.memoryWith({ gate: true, extractor }).scope(account.scope),
    journal,
  };
}

export function toSaid({ id, role, content, createdAt, sessionId, project, pinned }: StoredMessage): Said {
  return { id, role, text: content, createdAt: createdAt.getTime(), chatId: sessionId, project, pinned };
}

export function saidIn({ id, role, text = '', createdAt, chatId, project, pinned }: Entry | Said): Said {
  return { id, role, text, createdAt, chatId, project, pinned };
}
