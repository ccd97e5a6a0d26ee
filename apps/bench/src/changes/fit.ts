// Fits the weights that judge changes of mind and writes them into core. `--validate` cross-validates instead.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Weights } from '../../../../packages/core/src/base/network.ts';
import { judge } from '../../../../packages/core/src/changes/detect/judge.ts';
import { train } from '../weights/network.ts';
import {
  exampleOfPair,
  examplesOfHistory,
  isUpdate,
  type Meeting,
  meetingsInHistory,
  meetingsInPair,
} from './examples.ts';
import { loadPairs } from './pairs.ts';
import { FITTED_ON, loadRealHistories } from './real.ts';
import { type Found, kindTable, type Outcome, type RealOutcome, realTable, summaryTable } from './score.ts';

/** As many as there are coding histories, so each fold leaves out one person's. */
const FOLDS = 4;
const TARGET = new URL('../../../../packages/core/src/changes/detect/weights.generated.ts', import.meta.url);

const { values } = parseArgs({ options: { data: { type: 'string' }, validate: { type: 'boolean' } } });

// Pairs with the same earlier statement stay in one fold.
const pairs = [...Map.groupBy(loadPairs('training'), ({ earlier }) => earlier).values()].flatMap((group, place) =>
  group.map((pair) => {
    const meetings = meetingsInPair(pair);
    return { pair, meetings, examples: exampleOfPair(pair, meetings), fold: place % FOLDS };
  }),
);
const histories = (await loadRealHistories(values.data))
  .filter(({ dataset }) => FITTED_ON.includes(dataset))
  .map((history, place) => {
    const meetings = meetingsInHistory(history);
    return { history, meetings, examples: examplesOfHistory(history, meetings), fold: place % FOLDS };
  });

function fitWithout(leftOut?: number): Weights {
  const fitted = [...pairs, ...histories].flatMap(({ examples, fold }) => (fold === leftOut ? [] : examples));
  return train(fitted, { rounds: 30, rate: 0.03, decay: 1 / fitted.length, dropout: 0.05 });
}

function foundAmong(meetings: readonly Meeting[], weights: Weights): Found {
  const kinds = meetings.map((meeting) => judge(...meeting, weights)?.kind);
  if (kinds.includes('replaced')) return 'replaced';
  return kinds.includes('conflict') || kinds.includes('rivalUse') ? 'conflict' : undefined;
}

function validate(): void {
  const outcomes: Outcome[] = [];
  const real: RealOutcome[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const weights = fitWithout(fold);
    for (const { pair, meetings } of pairs.filter((each) => each.fold === fold)) {
      outcomes.push({ pair, found: foundAmong(meetings, weights) });
    }
    for (const { history, meetings } of histories.filter((each) => each.fold === fold)) {
      const links = [...Map.groupBy(meetings, ([earlier]) => earlier).values()].map((own) => foundAmong(own, weights));
      const updates = meetings.filter((meeting) => isUpdate(history, meeting));
      real.push({ history, links, isUpdateLinked: foundAmong(updates, weights) !== undefined });
    }
  }
  console.log(realTable(real));
  console.log(summaryTable([[`Training, ${FOLDS}-fold`, outcomes]]));
  console.log(kindTable(outcomes));
}

if (values.validate) validate();
else {
  const groups = Object.entries(fitWithout()).map(([name, group]) => {
    const rows = Object.entries(group).map(([feature, weights]) => `    ${feature}: [${weights.join(', ')}],\n`);
    return `  ${name}: {\n${rows.join('')}  },\n`;
  });
  const head = "// Written by apps/bench/src/changes/fit.ts.\nimport type { Weights } from '../../base/network.ts';\n";
  writeFileSync(TARGET, `${head}\nexport const WEIGHTS: Weights = {\n${groups.join('')}};\n`);
}
