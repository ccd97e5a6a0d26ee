import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { emitParagraph } from '../../../../packages/core/src/lessons/features.ts';
import { chanceOfLesson } from '../../../../packages/core/src/lessons/judge.ts';
import { LEVELS } from '../../../../packages/core/src/lessons/levels.ts';
import { paragraphsOf, spanOfAll } from '../../../../packages/core/src/lessons/paragraphs.ts';
import { LinearModel, type PackedModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';
import { read, type Sentence } from '../../../../packages/core/src/text/reading.ts';
import { loadWordVectors } from '../../../../packages/core/src/text/word-vectors/word-vectors.ts';
import { type Fitting, fit, instanceOf } from '../classifier/regression.ts';
import { shareOf } from '../classifier/validation.ts';
import { table } from '../measure/table.ts';

const vectors = await loadWordVectors();

const FITTING: Fitting = {
  outputs: 1,
  epochs: 20,
  minCount: 3,
  dropout: 0,
  rate: 0.04,
  decay: 0,
  boosts: [1.5],
};

export interface Labelled {
  source: string;
  sentences: Sentence[];
  isLesson: boolean;
  /** It has no label, and is taken for no lesson as most paragraphs are. */
  isAssumed?: boolean;
}

interface Paragraph {
  paragraph: string;
  sentences: Sentence[];
}

/** The paragraphs of these replies, each once, by the key that the labels know them by. */
export function paragraphsByKey(replies: readonly string[]): Map<string, Paragraph> {
  const byKey = new Map<string, Paragraph>();
  for (const text of replies) {
    for (const sentences of paragraphsOf(text, read(text))) {
      const { start, end } = spanOfAll(sentences);
      const paragraph = text.slice(start, end);
      byKey.set(createHash('sha256').update(paragraph).digest('hex').slice(0, 8), { paragraph, sentences });
    }
  }
  return byKey;
}

/** One in so many of the paragraphs that have no label is used, and counts this much. */
const ASSUMED = { step: 12, weight: 0.4 };

export function labelledIn(source: string, replies: readonly string[]): Labelled[] {
  const lines = readFileSync(new URL('labels.txt', import.meta.url), 'utf8').split('\n');
  const labels = new Map(lines.map((line) => [line.slice(0, 8), line.endsWith(' 1')]));
  return [...paragraphsByKey(replies)]
    .filter(([key], at) => labels.has(key) || at % ASSUMED.step === 0)
    .map(([key, { sentences }]) => ({
      source,
      sentences,
      isLesson: labels.get(key) ?? false,
      isAssumed: !labels.has(key),
    }));
}

export function fitJudge(examples: readonly Labelled[]): PackedModel {
  const bags = examples.map(({ sentences, isLesson, isAssumed }) => ({
    instances: [instanceOf((emit) => emitParagraph(sentences, vectors, emit))],
    isPositive: isLesson,
    classes: [],
    weights: [isAssumed ? ASSUMED.weight : 1],
  }));
  return fit(bags, FITTING);
}

/** Each person's paragraphs, judged by a model that was fitted without them. */
export function validateJudge(examples: readonly Labelled[], people: readonly string[]): string {
  const judged = people.flatMap((person) => {
    const model = new LinearModel(fitJudge(examples.filter(({ source }) => source !== person)));
    return examples
      .filter(({ source, isAssumed }) => source === person && !isAssumed)
      .map(({ sentences, isLesson }) => ({ isLesson, chance: chanceOfLesson(sentences, vectors, model) }));
  });
  const rows = LEVELS.map((floor) => {
    const taken = (isWanted: boolean): boolean[] =>
      judged.filter(({ isLesson }) => isLesson === isWanted).map(({ chance }) => chance >= floor);
    return [`From a chance of ${floor}`, shareOf(taken(true)), shareOf(taken(false))];
  });
  return table([`${judged.length} paragraphs, each person left out`, 'Lessons found, %', 'Others taken, %'], rows);
}
