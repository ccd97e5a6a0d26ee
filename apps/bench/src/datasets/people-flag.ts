/** `--people N` keeps a run short: it takes only the first N people of each set. */
export function readPeopleFlag(value: string | undefined): number {
  if (value === undefined) return Number.POSITIVE_INFINITY;
  const count = Number(value);
  if (!Number.isInteger(count) || count < 1) throw new Error('--people takes a whole number above 0.');
  return count;
}
