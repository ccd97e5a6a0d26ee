import { CATEGORIES } from '../../../../packages/core/src/base/categories.ts';
import { overlap, type Span } from '../../../../packages/core/src/base/spans.ts';
import type { Category } from '../../../../packages/core/src/base/types/messages.ts';
import { JUDGEMENTS, OUTPUTS, visitClauses } from '../../../../packages/core/src/statements/classifier/classify.ts';
import { spellingFeature, VOICES, type Voice } from '../../../../packages/core/src/statements/classifier/features.ts';
import type { PackedModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';
import { isOfSetting } from '../../../../packages/core/src/statements/classifier/setting.ts';
import { hashText } from '../../../../packages/core/src/text/characters/hash.ts';
import type { Example } from './examples.ts';
import { doubted, KINDS, TARGETS_OF_CATEGORY, type Targets } from './kinds.ts';
import type { LabelledMessage } from './real-text.ts';
import { type Bag, type Fitting, fit, type Instance, instanceOf } from './regression.ts';

/** Chosen by leaving out one person at a time. */
export const FITTING: Fitting = {
  outputs: OUTPUTS,
  judgements: JUDGEMENTS.length,
  epochs: 10,
  minCount: 3,
  dropout: 0.2,
  rate: 0.14,
  decay: 0.15,
  vectorScale: 2,
  bayesShare: 0.15,
  smallestWeight: 0.2,
};

/** What lasts is rare in a coding history. A bug report there does not last, but is not plainly worthless. */
const CODING_WEIGHTS = { labelled: [1.5, 2, 1, 1], noise: [0.15, 1, 1, 1] };

function clausesOf(text: string, voice: Voice): (Span & { instance: Instance })[] {
  const clauses: (Span & { instance: Instance })[] = [];
  visitClauses({ content: text }, voice, ({ start, end }, emitAll) => {
    clauses.push({ start, end, instance: instanceOf(emitAll) });
  });
  return clauses;
}

function bagOf(clauses: readonly { instance: Instance }[], targets: Targets, categories: readonly Category[]): Bag[] {
  if (clauses.length === 0) return [];
  const instances = clauses.map(({ instance }) => instance);
  const classes = categories.map((category) => CATEGORIES.indexOf(category));
  return [{ instances, targets: JUDGEMENTS.map((_, output) => targets[output]), classes }];
}

export function bagsOfExample({ voice, text, categories, kind, fact }: Example): Bag[] {
  const [first] = categories;
  const holdsFact = (clause: Span): boolean => first !== undefined && (fact === undefined || overlap(clause, fact));
  const { facts = [], noise = [] } = Object.groupBy(clausesOf(text, voice), (clause) =>
    holdsFact(clause) ? 'facts' : 'noise',
  );
  // Only a user's words are judged for more than their salience.
  const forVoice = (targets: Targets): Targets => (voice === 'user' ? targets : [targets[0]]);
  const targets = kind ? KINDS[kind] : TARGETS_OF_CATEGORY[first ?? 'project'];
  // A kind that spans several categories says too little about any of them.
  const classes = kind && categories.length > 1 ? [] : categories;
  const bags = [...bagOf(facts, forVoice(targets), classes), ...bagOf(noise, forVoice(KINDS.noise), [])];
  const source = kind || first === undefined ? 'invented' : 'invented, with only a category';
  return bags.map((bag) => ({ ...bag, source }));
}

export function bagsOfMessage({ set, person, text, sentences }: LabelledMessage): Bag[] {
  const clauses = clausesOf(text, 'user');
  const bags = sentences.flatMap((sentence) => {
    const targets = KINDS[sentence.kind];
    const within = clauses.filter((clause) => overlap(clause, sentence));
    return bagOf(within, sentence.isSure ? targets : doubted(targets), []);
  });
  if (set === 'everyday') return bags.map((bag) => ({ ...bag, source: set }));
  const weightsOf = ({ targets }: Bag): number[] => (targets?.[0] ? CODING_WEIGHTS.labelled : CODING_WEIGHTS.noise);
  return bags.map((bag) => ({ ...bag, source: person, weights: weightsOf(bag) }));
}

export function fitStatementModel(
  bags: readonly Bag[],
  wordVectors: ReadonlyMap<string, Float32Array>,
  fitting: Fitting = FITTING,
): PackedModel {
  const vectors = new Map([...wordVectors].map(([word, vector]) => [spellingFeature(hashText(word)), vector]));
  // A fact is as much a fact deep in a long message. Its setting only bears on whether it lasts.
  const features = new Set(
    bags.flatMap(({ instances }) => instances.flatMap(({ features }) => features.filter(isOfSetting))),
  );
  const confined = { features, outputs: [JUDGEMENTS.indexOf('lasting'), JUDGEMENTS.indexOf('profile')] };
  return fit(
    bags,
    { confined, levelled: { output: JUDGEMENTS.indexOf('lasting'), feature: VOICES.user }, ...fitting },
    vectors,
  );
}
