import { setImmediate as nextTurn } from 'node:timers/promises';

/** Short enough that nobody notices the wait, and long enough that pausing costs next to nothing. */
const SLICE_MS = 15;

let sliceEnd = 0;
let isSliceOpen = false;

/**
 * Whether work has kept the event loop for a whole slice. There is one slice for the process,
 * since many short calls that await one another stall it just as one long call does.
 */
export function isPauseDue(): boolean {
  if (isSliceOpen) return performance.now() > sliceEnd;
  isSliceOpen = true;
  sliceEnd = performance.now() + SLICE_MS;
  void nextTurn().then(() => {
    isSliceOpen = false;
  });
  return false;
}

/** Lets timers and I/O run, if they have waited long enough. */
export async function pauseIfDue(): Promise<void> {
  if (isPauseDue()) await nextTurn();
}
