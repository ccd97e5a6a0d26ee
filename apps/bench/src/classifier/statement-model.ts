import { overlap, type Span } from '../../../../packages/core/src/base/spans.ts';
import { visitClauses, wholeOf } from '../../../../packages/core/src/statements/classifier/clauses.ts';
import { spellingFeature, VOICES, type Voice } from '../../../../packages/core/src/statements/classifier/features.ts';
import type { PackedModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';
import { LIKELIHOODS, OUTPUT, OUTPUTS } from '../../../../packages/core/src/statements/classifier/outputs.ts';
import { isOfSetting } from '../../../../packages/core/src/statements/classifier/setting.ts';
import { hashText } from '../../../../packages/core/src/text/characters/hash.ts';
import type { Clause } from '../../../../packages/core/src/text/clauses.ts';
import { type Example, FOREIGN_SOURCES, readIntroductions } from './examples.ts';
import { introductionsOf, jumblesOf } from './made-up.ts';
import type { LabelledMessage } from './real-text.ts';
import { type Bag, type Fitting, fit, type Instance, instanceOf } from './regression.ts';

import {
  classesOf,
  IDLE,
  inOrder,
  NOTHING_PERSONAL,
  SHOP_TALK,
  type Targets,
  targetsOf,
  targetsOfWhole,
} from './targets.ts';

/** Most labels are rare, so a miss counts for more. These are outnumbered the most by near misses, and cost most to miss. */
const BOOSTS: Targets = { private: 2, sensitive: 2, forget: 3, retract: 3 };

/** Chosen by leaving out one source at a time. */
export const FITTING: Fitting = {
  outputs: OUTPUTS,
  judgements: LIKELIHOODS.length,
  epochs: 6,
  minCount: 3,
  dropout: 0,
  rate: 0.6,
  isAdaptive: true,
  firstSquare: 0.5,
  boosts: LIKELIHOODS.map((name, output) => BOOSTS[name] ?? (output < OUTPUT.private ? 1 : 2)),
  decay: 0,
  vectorScale: 1.5,
  bayesShare: 0.15,
  smallestWeight: 0.36,
  smallestInferred: 1.1,
};

/** What lasts is rare in a coding history. A bug report there does not last, but is not plainly worthless. */
const CODING_WEIGHTS = { labelled: [1.5, 2], unlabelled: [0.15] };

type Placed = Span & { instance: Instance };

/** A message's clauses, and all of them as one if it is a user's and short. */
function instancesOf(content: string, voice: Voice): { clauses: Placed[]; whole: Placed[] } {
  const message = { content };
  const [clauses, read]: [Placed[], Clause[]] = [[], []];
  visitClauses(message, voice, (clause, emitAll) => {
    clauses.push({ start: clause.start, end: clause.end, instance: instanceOf(emitAll) });
    read.push(clause);
  });
  const emitWhole = voice === 'user' && read.length > 1 ? wholeOf(message, read) : undefined;
  return { clauses, whole: emitWhole ? [{ start: 0, end: content.length, instance: instanceOf(emitWhole) }] : [] };
}

function bagOf(clauses: readonly Placed[], targets: Targets, more: Partial<Bag>): Bag[] {
  const instances = clauses.map(({ instance }) => instance);
  return instances.length > 0 ? [{ instances, targets: inOrder(targets), classes: [], ...more }] : [];
}

export function bagsOfExample(example: Example): Bag[] {
  const { voice, text, kind, part } = example;
  const { clauses, whole } = instancesOf(text, voice);
  const { tagged = [], idle = [] } = Object.groupBy(clauses, (clause) =>
    part === undefined || overlap(clause, part) ? 'tagged' : 'idle',
  );
  const more = { source: 'invented', classes: classesOf(example) };
  // Other kinds are true of some clause among those tagged, and this one of them all.
  const groups = kind === 'borrowed' ? tagged.map((clause) => [clause]) : [tagged];
  return [
    ...groups.flatMap((group) => bagOf(group, targetsOf(example), more)),
    ...bagOf(idle, voice === 'user' ? IDLE : { salience: 0 }, { source: 'invented' }),
    ...bagOf(whole, targetsOfWhole(example, part !== undefined), {}),
  ];
}

/** For the examples that are put together from these, and for people's introductions. */
export function bagsMadeUpFrom(examples: readonly Example[]): Bag[] {
  const english = examples.filter(({ source }) => !FOREIGN_SOURCES.has(source));
  return [
    ...jumblesOf(english).flatMap(bagsOfExample),
    ...[...readIntroductions(), ...introductionsOf(examples)].flatMap(bagsOfIntroduction),
  ];
}

function bagsOfIntroduction(text: string): Bag[] {
  const { clauses, whole } = instancesOf(text, 'user');
  return [...clauses.flatMap((clause) => bagOf([clause], { borrowed: 0 }, {})), ...bagOf(whole, { handsOver: 0 }, {})];
}

export function bagsOfMessage({ set, source, text, sentences, known }: LabelledMessage): Bag[] {
  const { clauses, whole } = instancesOf(text, 'user');
  if (known) return bagOf(clauses, known, {});
  const ofSentences = sentences.flatMap(({ tags, ...span }) => {
    const within = clauses.filter((clause) => overlap(clause, span));
    if (tags === 'small talk') return bagOf(within, NOTHING_PERSONAL, { source });
    if (tags === 'pasted') return bagOf(within, { ...SHOP_TALK, salience: undefined }, { source });
    if (tags === 'shop talk') return bagOf(within, SHOP_TALK, { source, weights: CODING_WEIGHTS.unlabelled });
    if (set !== 'coding') return bagOf(within, targetsOf(tags), { source, classes: classesOf(tags) });
    const targets = targetsOf(tags);
    return bagOf(within, targets, { source, weights: targets.lasting ? CODING_WEIGHTS.labelled : undefined });
  });
  return [...ofSentences, ...bagOf(whole, targetsOfMessage(set, text, sentences), {})];
}

/** For a public message taken as one. Of most, only some sentences have labels. */
function targetsOfMessage(set: LabelledMessage['set'], text: string, sentences: LabelledMessage['sentences']): Targets {
  const [first] = sentences;
  if (sentences.every(({ tags }) => tags === 'shop talk' || tags === 'small talk'))
    return set === 'coding' ? NOTHING_PERSONAL : { ...NOTHING_PERSONAL, handsOver: 0 };
  if (!first || first.tags === 'pasted') return {};
  if (set === 'coding') return { handsOver: 0 };
  const isAll = first.end - first.start === text.trim().length;
  return isAll && typeof first.tags !== 'string' ? targetsOfWhole(first.tags, false) : { handsOver: 0 };
}

export function fitStatementModel(
  bags: readonly Bag[],
  wordVectors: ReadonlyMap<string, Float32Array>,
  fitting: Fitting = FITTING,
): PackedModel {
  const vectors = new Map([...wordVectors].map(([word, vector]) => [spellingFeature(hashText(word)), vector]));
  // A fact is as much a fact, and of the same category, deep in a long message. A request to forget must ask it itself.
  const barred = [
    OUTPUT.salience,
    OUTPUT.forget,
    ...Array.from({ length: OUTPUTS - LIKELIHOODS.length }, (_, at) => LIKELIHOODS.length + at),
  ];
  const confined = { holds: isOfSetting, barred };
  return fit(bags, { confined, levelled: { output: OUTPUT.lasting, feature: VOICES.user }, ...fitting }, vectors);
}
