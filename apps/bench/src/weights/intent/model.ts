import { bothEnds } from '../../../../../packages/core/src/recall/query/follow-up.ts';
import { type Intent, intentOf, PURPOSES } from '../../../../../packages/core/src/recall/query/intent.ts';
import { emitIntentFeatures } from '../../../../../packages/core/src/recall/query/intent-features.ts';
import { MAX_QUESTION_CHARACTERS } from '../../../../../packages/core/src/recall/query/query.ts';
import { LinearModel, type PackedModel } from '../../../../../packages/core/src/statements/classifier/linear-model.ts';
import { type Reading, read } from '../../../../../packages/core/src/text/reading.ts';
import type { WordVectors } from '../../../../../packages/core/src/text/word-vectors/word-vectors.ts';
import { type Bag, type Fitting, fit, instanceOf } from '../../classifier/regression.ts';
import { percent, table } from '../../measure/table.ts';
import { FOLDS, type LabelledTurn } from './examples.ts';

const FITTING: Fitting = {
  outputs: 1 + PURPOSES.length,
  epochs: 10,
  minCount: 5,
  dropout: 0.2,
  rate: 0.12,
  decay: 0.3,
};
/** Short turns are the commonest in use and the rarest in the public sets, so ours count for more. */
const OUR_REPEATS = 2;

const readTurn = (text: string): Reading => read(bothEnds(text, MAX_QUESTION_CHARACTERS));

const bagsByTurn = new WeakMap<LabelledTurn, Bag>();

export function fitIntent(turns: readonly LabelledTurn[], vectors: WordVectors): PackedModel {
  const bags = turns.flatMap((turn) => {
    const { text, label, isOurs } = turn;
    const bag: Bag = bagsByTurn.get(turn) ?? {
      instances: [instanceOf((emit) => emitIntentFeatures(readTurn(text), vectors, emit))],
      isPositive: label !== 'none',
      classes: PURPOSES.flatMap((purpose, place) => (purpose === label ? place : [])),
    };
    bagsByTurn.set(turn, bag);
    return Array.from({ length: isOurs ? OUR_REPEATS : 1 }, () => bag);
  });
  return fit(bags, FITTING);
}

/** Judges a turn with a model that never saw it, nor anything else of its person's. */
export type HeldOutIntent = (text: string, fold: number) => Intent;

export function heldOutIntent(turns: readonly LabelledTurn[], vectors: WordVectors): HeldOutIntent {
  const folds = new Map(turns.map(({ text, fold }) => [text, fold]));
  const models = Array.from({ length: FOLDS }, (_, held) => {
    return new LinearModel(
      fitIntent(
        turns.filter(({ fold }) => fold !== held),
        vectors,
      ),
    );
  });
  return (text, fold) => intentOf(readTurn(text), vectors, models[folds.get(text) ?? fold]);
}

export function intentTable(turns: readonly LabelledTurn[], judge: HeldOutIntent): string {
  const groups = Map.groupBy(turns, ({ label, isOurs }) => `${label}, ${isOurs ? 'ours' : 'public'}`);
  const rows = [...groups].map(([name, own]) => {
    const intents = own.map(({ text, fold }) => judge(text, fold));
    const share = (holds: (intent: Intent) => boolean): string => percent(intents.filter(holds).length / own.length);
    return [
      name,
      own.length,
      share(({ wantsMemory }) => wantsMemory > 0.5),
      share(({ advice }) => advice > 0.5),
      share(({ work }) => work > 0.5),
      share(({ categories, wantsLastChat }) => categories.length > 0 || wantsLastChat),
    ];
  });
  return table(['Turns, held out', 'Count', 'Wants memory, %', 'Advice, %', 'Work, %', 'A whole category, %'], rows);
}
