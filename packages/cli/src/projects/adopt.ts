import type { Scope } from '@verbatim-memory/core';
import { digest } from '@verbatim-memory/import/internal/digest';
import { commitLabelOf, pathLabelOf, projectOf } from '@verbatim-memory/import/internal/project';
import { noteSuccessors, readSuccessors } from './successors.ts';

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
  const label = projectOf(folder);
  const pathLabel = pathLabelOf(folder);
  if (label === pathLabel) {
    // A repository that lay here before has no claim on what is said here now.
    noteSuccessors(home, [], label);
    return true;
  }

  const successors = readSuccessors(home);
  const isKnown = successors.get(pathLabel) === label;
  // Finding the first commit of a clone means starting git, so it is done only for a label that is new here.
  const commitLabel = isKnown ? undefined : commitLabelOf(folder);
  // The same history in the same folder, so another label here means that its remote was renamed.
  const checkout = commitLabel && digest(20, pathLabel, commitLabel);
  const lastLabel = checkout && successors.get(checkout);
  const hashes = [label, commitLabel ?? label].map(hashOf);
  const isFormer = (other: string): boolean =>
    other === pathLabel || other === lastLabel || successors.get(other) === label || hashes.includes(hashOf(other));

  const others = (await scope.projects()).map(({ project }) => project).filter((other) => other !== label);
  const former = others.filter(isFormer);
  const earlier = [pathLabel, commitLabel, checkout, lastLabel, ...former].filter((each) => each !== undefined);
  noteSuccessors(
    home,
    earlier.filter((each) => each !== label),
    label,
  );
  for (const from of former) await moveProject(scope, from, label, until);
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

/** With no remote, a label's name follows the folder's, and only its hash lasts. */
function hashOf(label: string): string | undefined {
  return /-([\da-f]{6})$/.exec(label)?.[1];
}
