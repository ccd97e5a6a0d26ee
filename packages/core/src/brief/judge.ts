import { emitParagraph } from '../lessons/features.ts';
import type { FeatureSink } from '../statements/classifier/features.ts';
import { LinearModel, logistic } from '../statements/classifier/linear-model.ts';
import type { StoredStatement } from '../statements/stored.ts';
import type { MessageRow } from '../store/rows.ts';
import { hashText } from '../text/characters/hash.ts';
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

/** Below this `chanceOfStanding`, a statement is more often an order for the moment or a report. */
export const LEAST_STANDING = 0.35;
/** From this share of known words, the judge has its full say beside the classifier. Below the second, it is not asked. */
const KNOWN = { fully: 0.8, least: 0.5 };
const FULL_SAY = 0.5;
const OF_THE_PERSON = { profile: 0.6, travels: 0.9 };

const QUESTION = hashText('<question>');

let judge: LinearModel | undefined;

/** For the benchmarks, which judge each person's history by a model that was fitted without them. */
export function replaceJudge(model: LinearModel): void {
  judge = model;
}

/** Emits the text's features, and gives those of its single words. */
export function emitText(text: string, emit: FeatureSink): number[] {
  const words = wordsOf(text);
  emitParagraph([{ start: 0, end: text.length, words }], undefined, emit);
  if (text.includes('?')) emit(QUESTION, 1);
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

export function verdictFor({ content }: MessageRow, { alone }: StoredStatement): Verdict | undefined {
  const verdict = verdictOn(content.slice(alone.start, alone.end));
  return verdict.known >= KNOWN.least ? verdict : undefined;
}

/** The classifier was fitted on all sorts of talk, and the judge on coding alone. They err differently, so both count. */
export function chanceOfStanding({ lasting, profile }: StoredStatement, verdict: Verdict | undefined): number {
  // A name or an allergy is no coding talk, and the classifier knows those better.
  if (!verdict || (profile >= OF_THE_PERSON.profile && verdict.travels >= OF_THE_PERSON.travels)) return lasting;
  const say = FULL_SAY * Math.min(1, verdict.known / KNOWN.fully);
  return logistic((1 - say) * logitOf(lasting) + say * logitOf(verdict.stands));
}

/** Neither model is ever taken to be quite sure. */
const logitOf = (chance: number): number => Math.log((chance + 0.02) / (1.02 - chance));
