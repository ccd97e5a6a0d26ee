import type { JsonRecord } from './json-record.ts';

/** Far more than any chat needs, and well short of what overflows the stack in `JSON.stringify`. */
const MAX_DEPTH = 500;

/** Turns a record that is nested too deep to work with into a fault. */
export function withinDepth(record: JsonRecord): JsonRecord {
  if (!('value' in record)) return record;
  const { value, size: _, ...at } = record;
  if (!isDeeperThan(value, MAX_DEPTH)) return record;
  return { ...at, problem: `this record is nested over ${MAX_DEPTH} deep; flatten it`, cause: 'limit' };
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => isDeeperThan(child, depth - 1));
}
