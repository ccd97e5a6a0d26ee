import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { emitParagraph } from '../../../../packages/core/src/lessons/features.ts';
import { chanceOfLesson } from '../../../../packages/core/src/lessons/judge.ts';
import { LEVELS } from '../../../../packages/core/src/lessons/levels.ts';
import { paragraphsOf, spanOfAll } from '../../../../packages/core/src/lessons/paragraphs.ts';
import { LinearModel, type PackedModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';
import { read, type Sentence } from '../../../../packages/core/src/text/reading.ts';
import { type Fitting, fit, instanceOf } from '../classifier/regression.ts';
import { shareOf } from '../classifier/validation.ts';
import { table } from '../measure/table.ts';

const FITTING: Fitting = {
  outputs: 1,
  epochs: 10,
  minCount: 3,
  dropout: 0.3,
  rate: 0.2,
  decay: 0,
  isAdaptive: true,
  boosts: [1.5],
};

export interface Labelled {
  source: string;
  sentences: Sentence[];
  isLesson: boolean;
}

/** The paragraphs of these replies, each once, by the key that the labels know them by. */
export function paragraphsByKey(replies: readonly string[]): Map<string, Sentence[]> {
  const byKey = new Map<string, Sentence[]>();
  for (const text of replies) {
    for (const sentences of paragraphsOf(text, read(text))) {
      const { start, end } = spanOfAll(sentences);
      byKey.set(createHash('sha256').update(text.slice(start, end)).digest('hex').slice(0, 8), sentences);
    }
  }
  return byKey;
}

export function labelledIn(source: string, replies: readonly string[]): Labelled[] {
  const byKey = paragraphsByKey(replies);
  return readFileSync(new URL('labels.txt', import.meta.url), 'utf8')
    .split('\n')
    .flatMap((line) => {
      const [key = '', label] = line.split(' ');
      const sentences = byKey.get(key);
      return sentences ? { source, sentences, isLesson: label === '1' } : [];
    });
}

export function fitJudge(examples: readonly Labelled[]): PackedModel {
  const bags = examples.map(({ sentences, isLesson }) => ({
    instances: [instanceOf((emit) => emitParagraph(sentences, emit))],
    isPositive: isLesson,
    classes: [],
  }));
  return fit(bags, FITTING);
}

/** Each person's paragraphs, judged by a model that was fitted without them. */
export function validateJudge(examples: readonly Labelled[], people: readonly string[]): string {
  const judged = people.flatMap((person) => {
    const model = new LinearModel(fitJudge(examples.filter(({ source }) => source !== person)));
    return examples
      .filter(({ source }) => source === person)
      .map(({ sentences, isLesson }) => ({ isLesson, chance: chanceOfLesson(sentences, model) }));
  });
  const rows = LEVELS.map((floor) => {
    const taken = (isWanted: boolean): boolean[] =>
      judged.filter(({ isLesson }) => isLesson === isWanted).map(({ chance }) => chance >= floor);
    return [`From a chance of ${floor}`, shareOf(taken(true)), shareOf(taken(false))];
  });
  return table([`${judged.length} paragraphs, each person left out`, 'Lessons found, %', 'Others taken, %'], rows);
}
