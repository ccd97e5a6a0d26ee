import { chanceOfNeed, leastChanceFor } from '../../../../packages/core/src/recall/need/need.ts';
import { mean } from '../datasets/evidence.ts';
import { percent, table } from '../measure/table.ts';
import type { Case } from './cases.ts';
import { FOLDS } from './intent/examples.ts';
import { fitSoftmax } from './softmax.ts';

const PENALTY = 0.5;
const CALIBRATION_BANDS = 5;

/** Logistic regression, as a softmax between a turn's features and none. */
export function fitNeed(cases: readonly Case[]): Record<string, number> {
  const names = Object.keys(cases.find(({ needFeatures }) => needFeatures)?.needFeatures ?? {});
  const examples = cases.flatMap(({ ask: { isNeeded, weight }, needFeatures }) => {
    if (!needFeatures) return [];
    const rows = [Float64Array.from(Object.values(needFeatures)), new Float64Array(names.length)];
    return { rows, targets: isNeeded ? [weight, 0] : [0, weight] };
  });
  const weights = fitSoftmax(examples, PENALTY, new Float64Array(names.length));
  return Object.fromEntries(names.map((name, i) => [name, Number(weights[i]?.toFixed(2))]));
}

/** Cross-validated by person: how often each kind of turn gets a block, and whether the chances mean what they say. */
export function needTables(cases: readonly Case[]): string {
  const byFold = Array.from({ length: FOLDS }, (_, held) => fitNeed(cases.filter(({ fold }) => fold !== held)));
  const judged = cases.flatMap(({ ask, fold, needFeatures }) =>
    needFeatures
      ? { ...ask, chance: chanceOfNeed(needFeatures, byFold[fold] ?? {}), least: leastChanceFor(needFeatures) }
      : [],
  );
  const kinds = Map.groupBy(judged, ({ dataset, isNeeded }) => `${dataset}, ${isNeeded ? 'needed' : 'not needed'}`);
  const given = [...kinds].map(([name, own]) => [
    name,
    own.length,
    percent(mean(own.map(({ chance, least }) => Number(chance >= least)))),
  ]);
  const bands = Map.groupBy(
    judged.toSorted((a, b) => a.chance - b.chance),
    ({ chance }) => Math.floor(chance * CALIBRATION_BANDS),
  );
  const calibration = [...bands.values()].map((own) => {
    const total = mean(own.map(({ weight }) => weight));
    const said = mean(own.map(({ chance, weight }) => chance * weight)) / total;
    return [
      own.length,
      percent(said),
      percent(mean(own.map(({ isNeeded, weight }) => Number(isNeeded) * weight)) / total),
    ];
  });
  return `${table(['Turns, held out', 'Count', 'Given a block, %'], given)}\n${table(['Turns', 'Chance given, %', 'Needed, %'], calibration)}`;
}
