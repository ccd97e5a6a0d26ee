import type { Weights } from '../../../../packages/core/src/base/network.ts';
import { chancesIn } from '../../../../packages/core/src/recall/whole/members.ts';
import { type Example, train } from '../weights/network.ts';
import type { Case } from './cases.ts';

const PASSES = 2;
const SCHEDULE = { rounds: 8, rate: 0.015, decay: 5e-4, dropout: 0 };
/**
 * How much each set's messages count, and of how many one is taken. Each of Memora's questions has hundreds, few ask
 * for a list, and a total is wrong for want of one amount.
 */
const SAMPLING: Record<string, { weight: number; step: number }> = {
  Memora: { weight: 0.6, step: 4 },
  'Memora: amounts': { weight: 1, step: 2 },
  'Memora: tasks': { weight: 0.6, step: 1 },
  'Memora: appointments': { weight: 1, step: 1 },
  Stories: { weight: 1, step: 1 },
  'Stories, crowded': { weight: 0.5, step: 1 },
  Ordinary: { weight: 0.7, step: 1 },
  LoCoMo: { weight: 0.4, step: 1 },
  PrefEval: { weight: 0.5, step: 2 },
  Strangers: { weight: 0.5, step: 2 },
};
/** Most messages plainly do not belong. Of those only one in so many is taken, and counts for the rest. */
const PLAINLY_NOT = { chance: 0.02, step: 4 };

function examplesOf({ dataset, sighting, targets }: Case, place: number, earlier: readonly Weights[]): Example[] {
  const { weight = 1, step = 1 } = SAMPLING[`${dataset}: ${sighting.sort}`] ?? SAMPLING[dataset] ?? {};
  const chances = chancesIn(sighting, earlier);
  return sighting.company.featuresGiven(chances, sighting.features).flatMap((among, at) => {
    const target = targets[at];
    const thinning = target === 0 && (chances[at] as number) < PLAINLY_NOT.chance ? PLAINLY_NOT.step : 1;
    if (target === undefined || (at + place) % (step * thinning) !== 0) return [];
    return { comparisons: [{ own: sighting.features[at] ?? {}, among }], target, weight: weight * thinning };
  });
}

/** One at a time, since all of them together would not fit in memory. */
function* examplesIn(cases: readonly Case[], earlier: readonly Weights[]): Iterable<Example> {
  for (const [place, each] of cases.entries()) yield* examplesOf(each, place, earlier);
}

export function fitMembers(cases: readonly Case[]): Weights[] {
  const networks: Weights[] = [];
  while (networks.length < PASSES) {
    const examples = examplesIn(cases, networks);
    networks.push(train(examples, SCHEDULE));
  }
  return networks;
}
