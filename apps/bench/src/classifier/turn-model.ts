import { WORTH_A_LOOK } from '../../../../packages/core/src/recall/whole/members.ts';
import { spellingFeature } from '../../../../packages/core/src/statements/classifier/features.ts';
import { SORTS, type Sort } from '../../../../packages/core/src/statements/classifier/kinds.ts';
import { LinearModel, type PackedModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';
import { partsOfTurn, wantsOf } from '../../../../packages/core/src/statements/classifier/turn.ts';
import { hashText } from '../../../../packages/core/src/text/characters/hash.ts';
import { loadLongMemEval } from '../datasets/load.ts';
import { loadRealMem } from '../datasets/load-chats.ts';
import { loadLives } from '../datasets/memora-lives.ts';
import { table } from '../measure/table.ts';
import { type Example, TURN_SOURCES } from './examples.ts';
import type { LabelledMessage } from './real-text.ts';
import { type Bag, type Fitting, fit, instanceOf } from './regression.ts';
import { shareOf } from './validation.ts';

const FITTING: Fitting = {
  outputs: SORTS.length,
  judgements: SORTS.length,
  epochs: 6,
  minCount: 3,
  dropout: 0.1,
  rate: 0.6,
  isAdaptive: true,
  firstSquare: 0.5,
  boosts: SORTS.map(() => 4),
  decay: 0,
  vectorScale: 1.5,
  smallestWeight: 0.3,
  smallestInferred: 1,
};

/** The other sources have requests for a recommendation that nobody flagged. */
const FLAGGED_THROUGHOUT = new Set([...TURN_SOURCES, 'drafts-tastes', 'plans', 'memora', 'meqsum']);
/** Of the turns that ask nothing, one in so many is enough. */
const TOLD_STEP = 3;
const FILLER_STEP = 7;

/** A turn, and the flags among its tags. */
export interface Turn {
  source: string;
  text: string;
  flags: ReadonlySet<string>;
  isRequest: boolean;
}

/** The corpus, the public messages of which every sentence has a label, and the questions of Memora's quarters. */
export function turnsIn(
  examples: readonly Example[],
  real: readonly LabelledMessage[],
  folder: string | undefined,
): Turn[] {
  const labelled = real.filter(({ text, sentences }) => {
    const length = sentences.reduce((sum, { start, end }) => sum + end - start + 1, 0);
    return length >= text.trim().length && sentences.every(({ tags }) => tags !== 'pasted');
  });
  // Long turns, which the corpus lacks: those that RealMem says need nothing, and some that fill LongMemEval's histories.
  const selfContained = [
    ...loadRealMem(folder).flatMap(({ chats }) =>
      chats.flatMap(({ turns }) => turns.flatMap(({ user, needs }) => (needs.length === 0 ? user : []))),
    ),
    ...loadLongMemEval(folder).histories.flatMap(({ messages }) =>
      messages.flatMap(({ role, content }, at) => (role === 'user' && at % FILLER_STEP === 0 ? content : [])),
    ),
  ];
  const questions = new Map(
    loadLives(folder, 'quarterly').flatMap(({ asks }) => asks.map(({ text, sort }) => [text, sort] as const)),
  );
  return [
    ...examples
      .filter(({ voice }) => voice === 'user')
      .map(({ source, text, others, kind }) => ({ source, text, flags: others, isRequest: kind === 'request' })),
    ...labelled.map(({ source, text, sentences }) => {
      const flags = new Set(sentences.flatMap(({ tags }) => (typeof tags === 'string' ? [] : [...tags.others])));
      return {
        source,
        text,
        flags,
        isRequest: sentences.some(({ tags }) => typeof tags !== 'string' && tags.kind === 'request'),
      };
    }),
    ...selfContained.map((text) => ({ source: 'everyday', text, flags: new Set<string>(), isRequest: true })),
    ...[...questions].map(([text, sort]) => ({
      source: 'memora',
      text,
      flags: new Set([`all-${sort}`]),
      isRequest: true,
    })),
  ];
}

export function fitTurnModel(turns: readonly Turn[], wordVectors: ReadonlyMap<string, Float32Array>): PackedModel {
  const bags = turns.flatMap(({ source, text, flags, isRequest }, place): Bag | [] => {
    const instances = isRequest || place % TOLD_STEP === 0 ? partsOfTurn({ content: text }).map(instanceOf) : [];
    const isKnown = (sort: Sort): boolean => sort !== 'tastes' || !isRequest || FLAGGED_THROUGHOUT.has(source);
    const targets = SORTS.map((sort) => (flags.has(`all-${sort}`) ? 1 : isKnown(sort) ? 0 : undefined));
    return instances.length > 0 ? { instances, targets, classes: [] } : [];
  });
  return fit(
    bags,
    FITTING,
    new Map([...wordVectors].map(([word, vector]) => [spellingFeature(hashText(word)), vector])),
  );
}

const LEFT_OUT = ['plans', 'clinc', 'goemotions', 'entire'];

/** One fit without some whole sources, which it is then tried on. */
export function validateTurnModel(turns: readonly Turn[], wordVectors: ReadonlyMap<string, Float32Array>): string {
  const { held = [], rest = [] } = Object.groupBy(turns, ({ source }) => (LEFT_OUT.includes(source) ? 'held' : 'rest'));
  const model = new LinearModel(fitTurnModel(rest, wordVectors));
  const judged = held.map(({ text, flags }) => ({ flags, wants: wantsOf({ content: text }, model) }));
  const rows = SORTS.map((sort) => {
    const taken = (isWanted: boolean): boolean[] =>
      judged
        .filter(({ flags }) => flags.has(`all-${sort}`) === isWanted)
        .map(({ wants }) => wants[sort] >= WORTH_A_LOOK);
    return [sort, taken(true).length, shareOf(taken(true)), shareOf(taken(false))];
  });
  return table([`Turns that want all, ${held.length} left out`, 'Labelled', 'Found, %', 'False alarms, %'], rows);
}
