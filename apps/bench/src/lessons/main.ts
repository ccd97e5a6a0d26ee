// Whether a coding agent's lessons come back. Each person is left out in turn, both of the model of what a lesson is
// and of the weights that rank them. `--write` then fits both on everybody.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { replaceJudge } from '../../../../packages/core/src/lessons/judge.ts';
import { LinearModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';
import { writeModel } from '../classifier/write-model.ts';
import { loadHistories } from './histories.ts';
import { judgeExamples } from './judge-examples.ts';
import { fitJudge, validateJudge } from './judge-model.ts';
import { score } from './score.ts';
import { fitWeights, type Stored, store, withTrials } from './stored.ts';

const { values: flags } = parseArgs({ options: { data: { type: 'string' }, write: { type: 'boolean' } } });
const histories = await loadHistories(flags.data);
const examples = judgeExamples(histories, flags.data);
console.log(
  validateJudge(
    examples,
    histories.map(({ person }) => person),
  ),
);

// The ranking learns from histories that the judge has not seen, or it would trust the judge too far.
const stored: Stored[] = [];
for (const history of histories) {
  replaceJudge(new LinearModel(fitJudge(examples.filter(({ source }) => source !== history.person))));
  stored.push(await withTrials(histories, history, await store(histories, history)));
}
console.log(await score(stored, (person) => fitWeights(stored.filter((other) => other.person !== person))));

if (flags.write) {
  writeModel('lessons', 'lesson', fitJudge(examples), 'lessons/main.ts');
  const lines = [
    '// Written by apps/bench/src/lessons/main.ts.',
    "import type { MatchWeights } from './choose.ts';\n",
    `export const MATCH_WEIGHTS: MatchWeights = ${JSON.stringify(fitWeights(stored))};\n`,
  ];
  writeFileSync(
    new URL('../../../../packages/core/src/lessons/match-weights.generated.ts', import.meta.url),
    lines.join('\n'),
  );
}
