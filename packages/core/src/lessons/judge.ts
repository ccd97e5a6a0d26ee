import { LinearModel, logistic } from '../statements/classifier/linear-model.ts';
import type { MessageRow } from '../store/rows.ts';
import { Trait } from '../text/english/traits.ts';
import { isHuge, readingOf } from '../text/message-reading.ts';
import type { Sentence } from '../text/reading.ts';
import type { WordVectors } from '../text/word-vectors/word-vectors.ts';
import { emitParagraph } from './features.ts';
import { LESSON_WEIGHTS } from './lesson-weights.generated.ts';
import { LEVELS, type Lesson } from './levels.ts';
import { paragraphsOf, spanOfAll } from './paragraphs.ts';

/** In characters. Less explains nothing, and nor does a question. */
const SHORTEST = 30;

let judge: LinearModel | undefined;

/** For the benchmark, which stores each person's history by a model that was fitted without them. */
export function replaceJudge(model: LinearModel): void {
  judge = model;
}

export function chanceOfLesson(paragraph: readonly Sentence[], vectors: WordVectors, model: LinearModel): number {
  const { start, end } = spanOfAll(paragraph);
  if (end - start < SHORTEST || paragraph.every(({ traits }) => traits & Trait.question)) return 0;
  model.reset();
  emitParagraph(paragraph, vectors, model.add);
  return logistic(model.output(0));
}

/** The paragraphs in which an assistant may say what it found out. What is kept of a tool call is a lesson throughout. */
export function lessonsIn(message: Pick<MessageRow, 'role' | 'origin' | 'content'>, vectors: WordVectors): Lesson[] {
  const { role, origin, content } = message;
  if (role !== 'assistant' || (origin !== '' && origin !== 'tool') || isHuge(message)) return [];
  judge ??= new LinearModel(LESSON_WEIGHTS);
  const model = judge;
  return paragraphsOf(content, readingOf(message)).flatMap((paragraph) => {
    const chance = origin === 'tool' ? 1 : chanceOfLesson(paragraph, vectors, model);
    const level = LEVELS.findLastIndex((floor) => chance >= floor) + 1;
    return level === 0 ? [] : { ...spanOfAll(paragraph), level };
  });
}
