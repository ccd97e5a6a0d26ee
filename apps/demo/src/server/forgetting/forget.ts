import type { ForgetOutcome, PartTarget } from '../../common/types.ts';
import type { Journal } from '../chat/journal.ts';
import { Refusal } from '../http/refusal.ts';
import { dismissImport } from '../importing/status.ts';
import type { User } from '../user.ts';
import { planForgetting } from './plan.ts';
import { asForgotten, sweep } from './sweep.ts';

/**
 * Forgets a message, a chat or a statement, with its replies. `only` has the ids that the person saw and confirmed, and
 * nothing else goes, whatever has been said since. Without it, the replies go that the dialog would have ticked.
 */
export async function forget(user: User, target: PartTarget, only?: readonly string[]): Promise<ForgetOutcome> {
  const { scope, journal } = user;
  const { named, replies } = await planForgetting(user, target);
  const chosen = new Set(only ?? [...named, ...replies.filter(({ isTicked }) => isTicked)].map(({ id }) => id));
  const { gone = [], kept = [] } = Object.groupBy([...named, ...replies], ({ id }) =>
    chosen.has(id) ? 'gone' : 'kept',
  );
  const goneIds = new Set(gone.map(({ id }) => id));
  const cutId = target.kind === 'statement' && goneIds.has(target.messageId) ? target.messageId : undefined;

  const storedIds: string[] = [];
  for (const id of goneIds) if (id !== cutId && (await scope.get(id))) storedIds.push(id);
  spareOthers(journal, goneIds);
  if (cutId !== undefined) await scope.forgetStatement(target.id);
  await scope.forget(storedIds);

  const namedIds = new Set(named.map(({ id }) => id));
  for (const entry of journal.entries().filter(({ id }) => goneIds.has(id) && id !== cutId)) {
    if (namedIds.has(entry.id)) journal.delete(entry.id);
    else journal.put(asForgotten(entry));
  }
  await sweep(user, undefined, cutId);
  journal.countEdit();
  return { forgotten: goneIds.size, kept };
}

/** A sweep would take a reply that answers or drew on what is gone, so those that stay are cut loose from it first. */
function spareOthers(journal: Journal, goneIds: ReadonlySet<string>): void {
  for (const entry of journal.entries()) {
    const { id, text, state, answers, drewOn } = entry;
    const hasWords = text === undefined ? state !== 'forgotten' : text !== '';
    const losesQuestion = answers !== undefined && goneIds.has(answers);
    const isTied = losesQuestion || drewOn?.some((source) => goneIds.has(source));
    if (goneIds.has(id) || !hasWords || !isTied) continue;
    const sources = drewOn?.filter((source) => !goneIds.has(source));
    journal.put({ ...entry, drewOn: sources, answers: losesQuestion ? undefined : answers });
  }
}

/** `count` is how many messages the person was told of. */
export async function forgetEverything(user: User, count?: number): Promise<void> {
  const { scope, journal } = user;
  if (count !== undefined && count !== (await scope.count())) {
    throw new Refusal(409, 'The memory has changed since this was listed, so nothing was erased. Look again.');
  }
  await scope.clear();
  journal.clear();
  journal.countEdit();
  dismissImport(user);
}
