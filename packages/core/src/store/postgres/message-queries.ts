import { type MessageValues, toMessageRow } from '../columns.ts';
import type { MessageRow, RowFilter } from '../rows.ts';
import { messageWith } from './lookups.ts';

export const BY_SEQS: string = `unnest($2::bigint[]) wanted, ${messageWith('seq = wanted')}`;
export const BY_IDS: string = `unnest($2::text[]) wanted, ${messageWith('id = wanted')}`;
export const AFTER_SEQ = 'm.scope = $1 and m.seq > $2';

const CONTENT = 13;

/** Reads a row of `MESSAGE_COLUMNS`, whose content comes as bytes. */
export function decodeMessage(values: unknown[]): MessageRow {
  values[CONTENT] = (values[CONTENT] as Buffer).toString();
  return toMessageRow(values as MessageValues);
}

const CONDITIONS: Record<keyof RowFilter, (value: string) => string> = {
  sessionId: (value) => `m.session_id = ${value}`,
  project: (value) => `m.project = ${value}`,
  role: (value) => `m.role = ${value}`,
  tags: (value) => `not exists (select from unnest(${value}::text[]) tag where strpos(m.tags, tag) = 0)`,
  since: (value) => `m.created_at >= ${value}`,
  until: (value) => `m.created_at < ${value}`,
  categories: (value) => `m.categories & ${value} <> 0`,
  seqs: (value) => `m.seq = any (${value}::bigint[])`,
};

/** The `from` and `where` of a filter. Its parameters are numbered after the scope and the `earlier` ones. */
export function filtered(filter: RowFilter, earlier: readonly unknown[] = []): { sql: string; parameters: unknown[] } {
  const given = (Object.keys(CONDITIONS) as (keyof RowFilter)[]).filter((field) => filter[field] !== undefined);
  const conditions = given.map((field, index) => CONDITIONS[field](`$${2 + earlier.length + index}`));
  return {
    sql: `messages m where ${['m.scope = $1', ...conditions].join(' and ')}`,
    parameters: [...earlier, ...given.map((field) => filter[field])],
  };
}
