import { comparePositions, isMachineMade, type MessageRow } from '../../store/rows.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';

export function isEarlierOfSameSpeaker(row: MessageRow, later: MessageRow): boolean {
  return row.role === 'user' && row.name === later.name && !isMachineMade(row) && comparePositions(row, later) < 0;
}

/** What the speaker said just before in the same chat, newest first. */
export async function turnsBefore({ store }: ReadTransaction, row: MessageRow, limit: number): Promise<MessageRow[]> {
  const filter = { sessionId: row.sessionId, role: 'user' as const };
  const rows = await store.page({ filter, order: 'desc', after: row, limit });
  return rows.filter((each) => isEarlierOfSameSpeaker(each, row));
}
