import type { Scope } from '@verbatim-memory/core';
import { findLabels } from './labels.ts';
import { noteSuccessors } from './successors.ts';

/** Bounds how long the store is locked, and how far a hook can overrun. */
const BATCH_MESSAGES = 200;

/**
 * Gives this folder's label to the messages that carry an earlier label of its repository. False if `until`, in epoch
 * milliseconds, came first; the next call goes on from there.
 */
export async function adoptMessages(
  scope: Scope,
  folder: string,
  { home, until = Number.POSITIVE_INFINITY }: { home: string; until?: number },
): Promise<boolean> {
  const { label, earlier, aliases } = await findLabels(scope, folder, home);
  noteSuccessors(home, aliases, label);
  for (const from of earlier) await moveProject(scope, from, label, until);
  return Date.now() <= until;
}

/** The latest go first, since the brief needs them most. Gives how many were moved. */
export async function moveProject(
  scope: Scope,
  from: string,
  to: string,
  until: number = Number.POSITIVE_INFINITY,
): Promise<number> {
  let moved = 0;
  while (from !== to && Date.now() <= until) {
    const { messages } = await scope.list({ where: { project: from }, order: 'desc', limit: BATCH_MESSAGES });
    if (messages.length === 0) break;
    const ids = messages.map(({ id }) => id);
    await scope.relabel(ids, { project: to });
    moved += ids.length;
  }
  return moved;
}
