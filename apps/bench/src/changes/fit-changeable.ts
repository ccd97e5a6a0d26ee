// Fits which statements are filed for comparison: node apps/bench/src/changes/fit-changeable.ts --data DIR
import { parseArgs } from 'node:util';
import { overlap } from '../../../../packages/core/src/base/spans.ts';
import { emitChangeableFeatures, SURELY_CHANGEABLE } from '../../../../packages/core/src/changes/detect/changeable.ts';
import { remarksIn } from '../../../../packages/core/src/changes/detect/remarks.ts';
import { type Bag, type Fitting, fit, type Instance, instanceOf } from '../classifier/regression.ts';
import { writeModel } from '../classifier/write-model.ts';
import { loadAnalyse } from '../datasets/analysed.ts';
import { loadPairs } from './pairs.ts';
import { FITTED_ON, loadRealHistories } from './real.ts';

const FITTING: Fitting = {
  outputs: 1,
  epochs: 10,
  minCount: 4,
  dropout: 0.3,
  rate: 0.1,
  decay: 0.3,
  smallestWeight: 0.03,
};
/** The real histories give many more examples than the pairs do. */
const REAL_WEIGHT = 0.15;

const { values } = parseArgs({ options: { data: { type: 'string' } } });
const analyse = await loadAnalyse();

/** One for each statement that the model would be asked about. */
function instancesIn(content: string): Instance[] {
  const { row, statements } = analyse({ content });
  return remarksIn(row).remarks.flatMap(({ clause }) => {
    const statement = statements.find((each) => overlap(each, clause));
    if (!statement || statement.lasting >= SURELY_CHANGEABLE) return [];
    return instanceOf((emit) => emitChangeableFeatures(content, clause, statement, emit));
  });
}

const changed = new Set(
  loadPairs('training').flatMap(({ earlier, later, isChange }) => (isChange ? [earlier, later] : [])),
);
const positives = [...changed].map((text): Bag => ({ instances: instancesIn(text), isPositive: true, classes: [] }));
// Changes are so rare in a real history that its statements count as never changing.
const negatives = (await loadRealHistories(values.data))
  .filter(({ dataset }) => FITTED_ON.includes(dataset))
  .flatMap(({ messages, updated }) => messages.filter(({ id }) => !updated.includes(id)))
  .flatMap(({ content }) => instancesIn(content))
  .map((instance): Bag => ({ instances: [instance], isPositive: false, classes: [], weights: [REAL_WEIGHT] }));

const bags = [...positives, ...negatives].filter(({ instances }) => instances.length > 0);
writeModel('changes/detect', 'changeable', fit(bags, FITTING), 'changes/fit-changeable.ts');
console.log(
  `Fitted on ${bags.length - negatives.length} messages that change and ${negatives.length} statements that do not.`,
);
