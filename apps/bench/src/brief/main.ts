// The model that judges a statement for a project's brief, on text that it was not fitted on. `--write` then fits it on all.
import { parseArgs } from 'node:util';
import { replaceJudge, type Verdict, verdictOn } from '../../../../packages/core/src/brief/judge.ts';
import { LinearModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';
import { loadCoding } from '../classifier/real-text.ts';
import { folds, shareOf } from '../classifier/validation.ts';
import { writeModel } from '../classifier/write-model.ts';
import { table } from '../measure/table.ts';
import { fitBriefJudge, type Judged, judgedIn } from './judge-model.ts';

const FOLDS = 4;

const { values: flags } = parseArgs({ options: { data: { type: 'string' }, write: { type: 'boolean' } } });
const histories = await loadCoding(flags.data);
const examples = judgedIn(histories);

// Each fit leaves out one person and a quarter of the written examples.
const written = examples.filter(({ source }) => source === 'written');
const judged = folds(written, FOLDS).flatMap(({ held }, fold) => {
  const isHeld = (each: Judged): boolean => each.source === histories[fold]?.person || held.includes(each);
  replaceJudge(new LinearModel(fitBriefJudge(examples.filter((each) => !isHeld(each)))));
  return examples.filter(isHeld).map((each) => ({ ...each, verdict: verdictOn(each.text) }));
});

function row(name: string, isWritten: boolean, output: number, key: keyof Verdict): (string | number)[] {
  const taken = (target: number): boolean[] =>
    judged
      .filter(({ source, targets }) => (source === 'written') === isWritten && targets[output] === target)
      .map(({ verdict }) => verdict[key] >= 0.5);
  return [name, taken(1).length, shareOf(taken(1)), taken(0).length, shareOf(taken(0))];
}
const rows = [
  row('Stands, in real histories', false, 0, 'stands'),
  row('Stands, written', true, 0, 'stands'),
  row('How to build and test', true, 1, 'builds'),
  row('Holds in any project', true, 2, 'travels'),
];
console.log(table(['Left out', 'Are so', 'Found, %', 'Are not', 'Taken, %'], rows));
if (flags.write) writeModel('brief', 'brief', fitBriefJudge(examples), 'brief/main.ts');
