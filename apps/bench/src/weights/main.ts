// Fits the ranking's weights and cross-validates them: node main.ts --data FOLDER [--write] [--ablate]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { modelWith } from '../../../../packages/core/src/retrieval/ranking/rank.ts';
import { FITTED_SIGNALS } from '../../../../packages/core/src/retrieval/signals/all.ts';
import { loadDatasets } from '../datasets/load.ts';
import { table } from '../measure/table.ts';
import { collectCases, recallOf } from './cases.ts';
import { Fitter, headings, summarise, type Weights } from './fit.ts';

const BUDGETS = [500, 2000];
const WEIGHTS_FILE = new URL('../../../../packages/core/src/retrieval/ranking/weights.generated.ts', import.meta.url);

const { values } = parseArgs({
  options: { data: { type: 'string' }, write: { type: 'boolean' }, ablate: { type: 'boolean' } },
});
const datasets = loadDatasets(values.data);
const cases = await collectCases(datasets);
const fitter = new Fitter(cases);
if (values.write) writeWeights(fitter.weights());

const rowFor = (label: string, weights: Weights): string[] => {
  const model = modelWith(weights);
  return [label, ...summarise(new Map(cases.map((each) => [each, recallOf(each, model, BUDGETS)])))];
};
const rows = [
  rowFor('Fitted on all conversations', fitter.weights()),
  ['Each conversation held out', ...summarise(fitter.crossValidate(BUDGETS))],
];
if (values.ablate) {
  for (const group of Object.keys(FITTED_SIGNALS)) {
    rows.push([`Held out, without \`${group}\``, ...summarise(new Fitter(cases, [group]).crossValidate(BUDGETS))]);
  }
  const literal = await collectCases(datasets, (query) => ({ ...query, related: new Map() }));
  rows.push(['Held out, without related words', ...summarise(new Fitter(literal).crossValidate(BUDGETS))]);
  for (const { name } of datasets.length > 1 ? datasets : []) {
    rows.push(
      rowFor(
        `Fitted on ${name} alone`,
        fitter.weights((each) => each.dataset === name),
      ),
    );
  }
}
console.log(table(['Evidence recall, %', ...headings(cases, BUDGETS)], rows));

function writeWeights(weights: Weights): void {
  const sources = datasets.map(({ name, histories }) => `${histories.length} conversations of ${name}`).join(' and ');
  const lines = Object.entries(weights).map(([name, weight]) => `  ${name}: ${weight},\n`);
  writeFileSync(
    WEIGHTS_FILE,
    `// Written by apps/bench/src/weights/main.ts --write, from ${sources}.\n` +
      `export const WEIGHTS: Readonly<Record<string, number>> = {\n${lines.join('')}};\n`,
  );
}
