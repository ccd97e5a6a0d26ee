import type { User } from '../user.ts';
import { type ForgetRequest, planForgetting } from './plan.ts';
import { asForgotten, sweep } from './sweep.ts';

/** Forgets a message or a chat, with the replies that answer or repeat it. Gives the number forgotten. */
export async function forget(user: User, target: ForgetRequest): Promise<number> {
  const { scope, journal } = user;
  const { named, replies, storedIds, spared } = await planForgetting(user, target);
  const goneIds = new Set([...named, ...replies].map(({ id }) => id));

  // First, or a sweep would take these for replies that may repeat what is gone.
  for (const { id } of spared) {
    const entry = journal.get(id);
    if (entry) journal.put({ ...entry, drewOn: entry.drewOn?.filter((source) => !goneIds.has(source)) });
  }
  await scope.forget(storedIds);
  for (const { id } of replies) {
    const entry = journal.get(id);
    if (entry) journal.put(asForgotten(entry));
  }
  if (target.kind === 'chat') journal.clear(target.id);
  else journal.delete(target.id);
  await sweep(user);
  return goneIds.size;
}

export async function forgetEverything({ scope, journal }: User): Promise<void> {
  await scope.clear();
  journal.clear();
}
