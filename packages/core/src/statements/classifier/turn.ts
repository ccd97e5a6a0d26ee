import type { Clause } from '../../text/clauses.ts';
import { isTopical } from '../../text/topical.ts';
import { type Word, wordsOf } from '../../text/words.ts';
import { type Emitter, type Message, visitClauses, wholeOf } from './clauses.ts';
import { emitWordAlone } from './features.ts';
import { SORTS, type Sort } from './kinds.ts';
import { LinearModel } from './linear-model.ts';
import { isAbroad } from './pieces.ts';
import { TURN_WEIGHTS } from './turn-weights.generated.ts';

/*
 * The classifier's outputs for a turn that is about to be answered. They have the same features and examples as the
 * rest, but a file of their own, since a hook that only recalls cannot wait for the whole model to load.
 */

/** By sort, the log of the odds that the turn needs every statement of it. */
export type Wants = Record<Sort, number>;

/** Of a long turn, what is asked comes at one end. */
const CLAUSES_AT_EACH_END = 3;

/** A turn as one, and each of its clauses: "My editor wants a figure" must not drown "How much have I written?". */
export function partsOfTurn(turn: Message): Emitter[] {
  const all: Clause[] = [];
  visitClauses(turn, 'user', (clause) => all.push(clause));
  const clauses = all.filter((_, at) => at < CLAUSES_AT_EACH_END || at >= all.length - CLAUSES_AT_EACH_END);
  const parts = clauses.length > 1 ? [all, ...clauses.map((clause) => [clause])] : [clauses];
  return parts.flatMap((part) => wholeOf(turn, part) ?? []);
}

let builtIn: LinearModel | undefined;

function turnModel(): LinearModel {
  builtIn ??= new LinearModel(TURN_WEIGHTS);
  return builtIn;
}

/** A word that draws this strongly to a sort says how to answer, as "total" and "spent" do, and not about what. */
const PULL_OF_A_FRAME = 2;

/** Those of a turn's words that say which things of the sort it wants. */
export function subjectWords({ content }: Message, sort: Sort): Word[] {
  const [model, words] = [turnModel(), wordsOf(content)];
  const isForeign = isAbroad(words.map(({ spelling }) => spelling));
  return words.filter(isTopical).filter((word) => {
    model.reset();
    emitWordAlone(content, word, isForeign, model.add);
    return model.output(SORTS.indexOf(sort)) < PULL_OF_A_FRAME;
  });
}

export function wantsOf(turn: Message, model: LinearModel = turnModel()): Wants {
  const wants = Object.fromEntries(SORTS.map((sort) => [sort, -Infinity])) as Wants;
  for (const emitAll of partsOfTurn(turn)) {
    model.reset();
    emitAll(model.add);
    for (const [at, sort] of SORTS.entries()) wants[sort] = Math.max(wants[sort], model.output(at));
  }
  return wants;
}
