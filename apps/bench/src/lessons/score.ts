import type { MatchWeights } from '../../../../packages/core/src/lessons/choose.ts';
import { shareOf } from '../classifier/validation.ts';
import { mean } from '../datasets/evidence.ts';
import { table } from '../measure/table.ts';
import { holdsAny, letters } from './histories.ts';
import { limitsOf, type Stored } from './stored.ts';
import { blockFor, othersPrompts } from './trials.ts';

const KINDS = {
  symptom: 'A symptom',
  task: 'A task',
  further: 'Further prompts',
  development: "A limit's symptom",
  test: 'The same, never tuned on',
  other: "Another person's prompt",
};

export async function score(stored: readonly Stored[], weightsFor: (person: string) => MatchWeights): Promise<string> {
  const asked: { kind: string; isGiven: boolean; isMisled: boolean; tokens: number }[] = [];
  for (const { person, scope, asks } of stored) {
    const weights = weightsFor(person);
    const limits = (['development', 'test'] as const).flatMap((kind) =>
      limitsOf(kind, stored, person).map(({ remark, symptom }) => ({
        kind,
        prompt: symptom,
        evidence: [letters(remark)],
        refuted: [],
      })),
    );
    const others = othersPrompts(stored, person).map((prompt) => ({
      kind: 'other',
      prompt,
      evidence: [],
      refuted: [],
    }));
    for (const { kind, prompt, evidence, refuted } of [...asks, ...limits, ...others]) {
      const { text, tokens } = await blockFor(scope, prompt, weights);
      const isGiven = holdsAny(text, evidence);
      asked.push({ kind, isGiven, isMisled: !isGiven && holdsAny(text, refuted), tokens });
    }
  }
  const rows = Object.entries(KINDS).map(([kind, name]) => {
    const own = asked.filter((each) => each.kind === kind);
    return [
      name,
      own.length,
      shareOf(own.map(({ tokens }) => tokens > 0)),
      shareOf(own.map(({ isGiven }) => isGiven)),
      shareOf(own.map(({ isMisled }) => isMisled)),
      Math.round(mean(own.map(({ tokens }) => tokens))),
    ];
  });
  return table(
    ['Person left out', 'Prompts', 'Got a block, %', 'Got what it needs, %', 'Only a refuted answer, %', 'Tokens'],
    rows,
  );
}
