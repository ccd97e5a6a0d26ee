import { isPauseDue, pause } from './pacer.ts';

/** Work that may be long, with a `yield` wherever it could be paused. */
export type Steps<Result> = Generator<void, Result, void>;

export async function runPaced<Result>(steps: Steps<Result>): Promise<Result> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    if (isPauseDue()) await pause();
  }
}

/** For work that is known to be short. */
export function runAtOnce<Result>(steps: Steps<Result>): Result {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
  }
}
