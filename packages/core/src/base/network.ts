/** What a network is told, by group and name. */
export type Features = Record<string, FeatureGroup>;
export type FeatureGroup = Record<string, number | boolean>;

/**
 * For each feature, by group and name: its direct weight, then its weight in each unit of one hidden layer. The units
 * speak for and against by turns.
 */
export type Weights = Record<string, Record<string, number[]>>;

export const HIDDEN_UNITS = 16;

/** What a unit's sum counts for. The first sum is that of the direct weights. */
export function slopeOf(sum: number, unit: number): number {
  if (unit === 0) return 1;
  return sum <= 0 ? 0 : (unit % 2) - 0.5;
}

export function probabilityOfSums(sums: Float64Array): number {
  const total = sums.reduce((all, sum, unit) => all + sum * slopeOf(sum, unit), 0);
  return 1 / (1 + Math.exp(-total));
}

export function addTimes(sums: Float64Array, weights: ArrayLike<number>, times: number): void {
  for (let unit = 0; unit < sums.length; unit++)
    sums[unit] = (sums[unit] as number) + times * (weights[unit] as number);
}

export function probabilityOf(features: Features, weights: Weights): number {
  const sums = new Float64Array(1 + HIDDEN_UNITS);
  for (const [groupName, group] of Object.entries(features)) {
    for (const name in group) {
      const row = group[name] ? weights[groupName]?.[name] : undefined;
      if (row) addTimes(sums, row, Number(group[name]));
    }
  }
  return probabilityOfSums(sums);
}
