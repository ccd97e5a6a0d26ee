import type { RowFilter } from '../rows.ts';

/** The messages whose seqs are in the JSON array `@seqs`. A cross join keeps the planner from scanning. */
export const BY_SEQS = 'json_each(@seqs) wanted cross join messages m on m.key = (@scope << 32) | wanted.value';
export const BY_IDS = 'json_each(@ids) wanted cross join messages m on m.scope = @scope and m.id = wanted.value';
export const AFTER_SEQ = 'm.key > (@scope << 32) | @seq and m.key < (@scope + 1) << 32';

const CONDITIONS: Record<keyof RowFilter, string> = {
  sessionId: 'm.session_id = @sessionId',
  project: 'm.project = @project',
  role: 'm.role = @role',
  tags: 'not exists (select 1 from json_each(@tags) tag where instr(m.tags, tag.value) = 0)',
  since: 'm.created_at >= @since',
  until: 'm.created_at < @until',
  categories: 'm.categories & @categories != 0',
  seqs: 'm.seq in (select value from json_each(@seqs))',
};

/** The `from` and `where` of a filter, with its named parameters. */
export function filtered(filter: RowFilter): { sql: string; parameters: object } {
  const given = (Object.keys(CONDITIONS) as (keyof RowFilter)[]).filter((field) => filter[field] !== undefined);
  const conditions = ['m.scope = @scope', ...given.map((field) => CONDITIONS[field])];
  const index = filter.sessionId !== undefined ? 'chat' : filter.project ? 'project' : 'time';
  // SQLite uses a partial index only if the query repeats its condition.
  if (index === 'project') conditions.push("m.project <> ''");
  return {
    sql: `messages m indexed by messages_by_${index} where ${conditions.join(' and ')}`,
    parameters: { ...filter, tags: JSON.stringify(filter.tags ?? []), seqs: JSON.stringify(filter.seqs ?? []) },
  };
}

/** An expression for each of the nearest seqs on one side of `m` in its chat, nearest first. Null where there is none. */
export function neighboursOn(side: 'before' | 'after', radius: number): string[] {
  const [comparison, order] = side === 'before' ? ['<', 'desc'] : ['>', 'asc'];
  // A search for each is faster than one that gathers them into an array.
  return Array.from(
    { length: radius },
    (_, nearer) => `(select n.seq from messages n indexed by messages_by_chat
      where n.scope = m.scope and n.session_id = m.session_id and (n.created_at, n.seq) ${comparison} (m.created_at, m.seq)
      order by n.created_at ${order}, n.seq ${order} limit 1 offset ${nearer})`,
  );
}
