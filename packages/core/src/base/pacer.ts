import { setImmediate as nextTurn } from 'node:timers/promises';

/** Short enough that nobody notices the wait, and long enough that pausing costs next to nothing. */
const SLICE_MS = 15;

/** Unset while the event loop has had a turn since anyone asked. */
let sliceEnd: number | undefined;

/** Work counts from here, unless a slice is under way already. */
export function startSlice(): void {
  if (sliceEnd !== undefined) return;
  sliceEnd = performance.now() + SLICE_MS;
  void nextTurn().then(() => {
    sliceEnd = undefined;
  });
}

/**
 * Whether work has kept the event loop for a whole slice. There is one slice for the process,
 * since many short calls that await one another stall it just as one long call does.
 */
export function isPauseDue(): boolean {
  if (sliceEnd !== undefined) return performance.now() > sliceEnd;
  startSlice();
  return false;
}

/** Lets timers and I/O run. In a hot loop, ask `isPauseDue` first, which costs less than an await. */
export async function pause(): Promise<void> {
  // Twice, since work that began with I/O gets the first before the event loop has come round to its timers.
  await nextTurn();
  await nextTurn();
  startSlice();
}

export async function pauseIfDue(): Promise<void> {
  if (isPauseDue()) await pause();
}

/** Like `items.map`, with pauses. */
export async function mapPaced<Item, Result>(items: Iterable<Item>, each: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(each(item));
    if (isPauseDue()) await pause();
  }
  return results;
}
