import { emitParagraph } from '../lessons/features.ts';
import type { FeatureSink } from '../statements/classifier/features.ts';
import { LinearModel, logistic } from '../statements/classifier/linear-model.ts';
import { wordsOf } from '../text/words.ts';
import { BRIEF_WEIGHTS } from './brief-weights.generated.ts';

/** What some words are to an agent that starts work on a project. Each is from 0 to 1. */
export interface Verdict {
  /** They go on holding, unlike an order for now, a bug report or news of where things stand. */
  stands: number;
  /** They say how to build, test or run the project. */
  builds: number;
  /** They are about the person, and so hold in any project. */
  travels: number;
  /** The share of them that the model has met. It knows only English. */
  known: number;
}

let judge: LinearModel | undefined;

/** For the benchmarks, which judge each person's history by a model that was fitted without them. */
export function replaceJudge(model: LinearModel): void {
  judge = model;
}

/** Emits the text's features, and gives those of its single words. */
export function emitText(text: string, emit: FeatureSink): number[] {
  const words = wordsOf(text);
  emitParagraph([{ start: 0, end: text.length, words }], undefined, emit);
  return words.flatMap(({ spelling }) => (spelling.wordClass === 'code' ? [] : spelling.stemHash));
}

export function verdictOn(text: string): Verdict {
  judge ??= new LinearModel(BRIEF_WEIGHTS);
  const model = judge;
  model.reset();
  const words = emitText(text, model.add);
  const [stands = 0, builds = 0, travels = 0] = [0, 1, 2].map((output) => logistic(model.output(output)));
  return { stands, builds, travels, known: words.filter((word) => model.knows(word)).length / (words.length || 1) };
}
