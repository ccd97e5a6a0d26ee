import { PAST_EVERY_KEY } from '../../src/store/tables.ts';

/** The rows that the middleware keeps of a scope's chats, by table. */
export async function chatRecords(reader) {
  const everything = [{ after: [''], before: [PAST_EVERY_KEY], order: 'asc', limit: 100 }];
  const records = {};
  for (const table of ['turns', 'turnBlocks', 'chats', 'replies', 'responses']) {
    [records[table]] = await reader.ranges(table, everything);
  }
  return records;
}
