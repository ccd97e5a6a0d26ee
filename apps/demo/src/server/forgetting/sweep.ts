import type { Entry } from '../chat/journal.ts';
import type { User } from '../user.ts';

/**
 * Erases the journal's copies of whatever is gone. It asks the memory instead of being told, so it also catches up
 * with a forget made by another program, or one that overtook a reply.
 */
export async function sweep({ scope, journal }: User, chatId?: string): Promise<void> {
  const entries = journal.entries(chatId);
  const gone = new Set<string>();
  for (const id of new Set(entries.flatMap(idsNeededBy))) {
    if (!(await scope.get(id)) && journal.get(id)?.text === undefined) gone.add(id);
  }
  if (gone.size === 0) return;

  // Read again: another request may have changed them meanwhile.
  for (const entry of journal.entries(chatId)) {
    if (!idsNeededBy(entry).some((id) => gone.has(id))) continue;
    if (entry.answers === undefined || gone.has(entry.answers)) journal.delete(entry.id);
    else journal.put(without(gone, entry));
  }
}

/** The messages whose words an entry may repeat. Of a reply that the memory holds, the memory is the judge. */
export function sourcesOf({ text, drewOn = [] }: Entry): string[] {
  return text ? drewOn : [];
}

export function asForgotten(entry: Entry): Entry {
  return { ...entry, text: undefined, dropped: undefined, drewOn: undefined, failure: undefined, state: 'forgotten' };
}

function idsNeededBy(entry: Entry): string[] {
  const { id, text, state, answers, recall } = entry;
  const ids = [...sourcesOf(entry), ...(recall?.messages.map((message) => message.id) ?? [])];
  if (answers !== undefined) ids.push(answers);
  if (text === undefined && state !== 'forgotten') ids.push(id);
  return ids;
}

function without(gone: ReadonlySet<string>, entry: Entry): Entry {
  const isGone = gone.has(entry.id) || sourcesOf(entry).some((id) => gone.has(id));
  const next = isGone ? asForgotten(entry) : entry;
  if (!entry.recall?.messages.some(({ id }) => gone.has(id))) return next;
  const messages = entry.recall.messages.filter(({ id }) => !gone.has(id));
  const forgotten = entry.recall.forgotten + entry.recall.messages.length - messages.length;
  return { ...next, recall: { ...entry.recall, block: undefined, messages, forgotten } };
}
