import type { RecalledPart } from '../../common/types.ts';
import type { Entry } from '../chat/journal.ts';
import type { User } from '../user.ts';

/**
 * Erases the journal's copies of whatever is gone, or has lost words. It asks the memory instead of being told, so it
 * also catches up with a forget made by another program, or one that overtook a reply. `cutId` is a message that is
 * known to have just lost some.
 */
export async function sweep({ scope, journal }: User, chatId?: string, cutId?: string): Promise<void> {
  const gone = new Set<string>();
  const lengths = new Map<string, number>();
  for (const id of new Set(journal.entries(chatId).flatMap(idsNeededBy))) {
    const stored = await scope.get(id);
    if (stored) lengths.set(id, stored.content.length);
    else if (journal.get(id)?.text === undefined) gone.add(id);
  }
  const wasCut = ({ id, wholeLength = lengths.get(id) }: RecalledPart): boolean =>
    id === cutId || (lengths.has(id) && lengths.get(id) !== wholeLength);

  // Read again: another request may have changed them meanwhile.
  for (const entry of journal.entries(chatId)) {
    const cutIds = partsRecalledFor(entry)
      .filter(wasCut)
      .map(({ id }) => id);
    const lost = new Set([...idsNeededBy(entry).filter((id) => gone.has(id)), ...cutIds]);
    if (lost.size === 0) continue;
    const isOrphan = entry.answers === undefined ? gone.has(entry.id) : gone.has(entry.answers);
    if (isOrphan) journal.delete(entry.id);
    else journal.put(without(lost, entry));
  }
}

/** The messages whose words an entry may repeat. Of a reply that the memory holds, the memory is the judge. */
export function sourcesOf({ text, drewOn = [] }: Entry): string[] {
  return text ? drewOn : [];
}

export function asForgotten(entry: Entry): Entry {
  return { ...entry, text: undefined, dropped: undefined, drewOn: undefined, failure: undefined, state: 'forgotten' };
}

function partsRecalledFor({ recall }: Entry): RecalledPart[] {
  return [...(recall?.messages ?? []), ...(recall?.heldBack ?? [])];
}

function idsNeededBy(entry: Entry): string[] {
  const { id, text, state, answers } = entry;
  const ids = [...sourcesOf(entry), ...partsRecalledFor(entry).map((part) => part.id)];
  if (answers !== undefined) ids.push(answers);
  if (text === undefined && state !== 'forgotten') ids.push(id);
  return ids;
}

function without(lost: ReadonlySet<string>, entry: Entry): Entry {
  const isLost = lost.has(entry.id) || sourcesOf(entry).some((id) => lost.has(id));
  const next = isLost ? asForgotten(entry) : entry;
  const { recall } = entry;
  if (!recall) return next;
  const isLeft = ({ id }: RecalledPart): boolean => !lost.has(id);
  const messages = recall.messages.filter(isLeft);
  const count = recall.messages.length - messages.length;
  const block = count > 0 ? undefined : recall.block;
  const heldBack = recall.heldBack?.filter(isLeft);
  return { ...next, recall: { ...recall, block, messages, heldBack, forgotten: recall.forgotten + count } };
}
