/** In milliseconds. */
export async function time(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** Each side's median over the inputs. The sides take turns, so that a busy moment costs them all. */
export async function mediansInTurn<Side, Input>(
  sides: readonly Side[],
  inputs: readonly Input[],
  work: (side: Side, input: Input) => unknown,
): Promise<number[]> {
  const all = sides.map((side) => ({ side, times: [] as number[] }));
  for (const input of inputs) {
    for (const { side, times } of all) times.push(await time(() => work(side, input)));
  }
  return all.map(({ times }) => median(times));
}
