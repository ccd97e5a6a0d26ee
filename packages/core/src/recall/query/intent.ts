import type { Category } from '../../base/types/messages.ts';
import { LinearModel, logistic } from '../../statements/classifier/linear-model.ts';
import type { Reading } from '../../text/reading.ts';
import type { WordVectors } from '../../text/word-vectors/word-vectors.ts';
import { emitIntentFeatures } from './intent-features.ts';
import { INTENT_WEIGHTS } from './intent-weights.generated.ts';

/** Questions about a whole category of statement, with the categories that answer each. */
const CATEGORY_QUESTIONS = {
  'about-me': ['personal', 'preference'],
  preferences: ['preference'],
  tools: ['preference', 'technical'],
  decisions: ['decision'],
  due: ['temporal'],
  status: ['project'],
  corrections: ['correction'],
} as const;

type Purpose = 'advice' | 'question' | 'work' | 'last-chat' | keyof typeof CATEGORY_QUESTIONS;

/** What a turn may want memory for. The model's first output is whether it wants any, and these are the rest. */
export const PURPOSES: readonly Purpose[] = [
  'advice',
  'question',
  'work',
  'last-chat',
  ...(Object.keys(CATEGORY_QUESTIONS) as Purpose[]),
];

/** What a turn's wording says that it wants from other chats, before any of them is looked at. */
export interface Intent {
  /** The chance that it wants anything. */
  wantsMemory: number;
  /** If it does, the chance that it asks for help that depends on the person, or carries on with earlier work. */
  advice: number;
  work: number;
  /** Asked for as a whole, as deadlines are by "what is due?". Usually none. */
  categories: readonly Category[];
  wantsLastChat: boolean;
}

/** For a language that the model does not know. */
export const UNKNOWN_INTENT: Intent = { wantsMemory: 0.5, advice: 0, work: 0, categories: [], wantsLastChat: false };

/** A whole category crowds out the turn's own words, so it must be likelier than not. */
const SURE_OF_CATEGORY = 0.45;

let builtIn: LinearModel | undefined;

export function intentOf(reading: Reading, vectors: WordVectors, given?: LinearModel): Intent {
  builtIn ??= new LinearModel(INTENT_WEIGHTS);
  const model = given ?? builtIn;
  model.reset();
  emitIntentFeatures(reading, vectors, model.add);
  const wantsMemory = logistic(model.output(0));
  const odds = PURPOSES.map((_, place) => Math.exp(model.output(place + 1)));
  const total = odds.reduce((sum, each) => sum + each, 0);
  const chanceOf = (purpose: Purpose): number => (odds[PURPOSES.indexOf(purpose)] as number) / total;
  const sure = PURPOSES.find((purpose) => wantsMemory * chanceOf(purpose) >= SURE_OF_CATEGORY);
  const categories: Partial<Record<Purpose, readonly Category[]>> = CATEGORY_QUESTIONS;
  return {
    wantsMemory,
    advice: chanceOf('advice'),
    work: chanceOf('work'),
    categories: (sure && categories[sure]) ?? [],
    wantsLastChat: sure === 'last-chat',
  };
}
