/** What a fitted judgement depends on, or what each of those counts for, by name. */
export type Named = Readonly<Record<string, number>>;

export const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);

/** A feature that has no weight counts for nothing. */
export function weightedSum(features: Named, weights: Named): number {
  let total = 0;
  for (const name in features) total += (features[name] as number) * (weights[name] ?? 0);
  return total;
}
