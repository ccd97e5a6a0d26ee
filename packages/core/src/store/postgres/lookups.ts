import type { ColumnType, Key } from '../tables.ts';

/**
 * One index lookup for each row to its left. `$1` is the scope, as in every query. Written as a plain join, it may
 * become a scan of the whole scope, because the planner cannot know how large this scope is; `offset 0` forbids that.
 */
export function lookup(table: string, condition: string, alias: string): string {
  return `lateral (select ctid, * from ${table} where scope = $1 and ${condition} offset 0) ${alias}`;
}

export function messageWith(condition: string): string {
  return lookup('messages', condition, 'm');
}

export function postingWith(block: string, term: string): string {
  return lookup('postings', `block = ${block} and term = ${term}`, 'p');
}

/** Deletes the rows that these lookups find. Their addresses hold, since the scope's lock keeps other writers out. */
export function deleteFound(table: string, alias: string, lookups: string): string {
  return `delete from ${table} where scope = $1 and ctid = any (array(select ${alias}.ctid from ${lookups}))`;
}

/** Parameters from `$from` on, as arrays for these columns of a table. */
export function arraysFor(types: readonly ColumnType[], from: number): string {
  return types.map((type, at) => `$${from + at}::${type === 'text' || type === 'json' ? 'text' : 'bigint'}[]`).join();
}

/** The keys as one array a column, as `unnest` takes them. */
export function byColumn(keys: readonly Key[]): unknown[][] {
  return (keys[0] ?? []).map((_, at) => keys.map((key) => key[at]));
}
