import type { Origin } from '../base/types/messages.ts';
import type { MessageRow } from './rows.ts';

export const ORIGINS: readonly Origin[] = ['note', 'program'];

/** An origin is kept among a row's tags, whose digests never hold a colon. It is primary data. */
export const originTag = (origin: Origin): string => `origin:${origin}`;

/** The origin that the message was stored with. */
export function markedOrigin(tags: string): Origin | undefined {
  return tags === '' ? undefined : ORIGINS.find((origin) => tags.includes(originTag(origin)));
}

/** The first release marked nothing, but the notes that it imported show in their ids. */
export function originOf({ id, sessionId, tags }: Pick<MessageRow, 'id' | 'sessionId' | 'tags'>): Origin | undefined {
  const isImportedNote = id.startsWith('note-') && sessionId.startsWith('notes-');
  return markedOrigin(tags) ?? (isImportedNote ? 'note' : undefined);
}
