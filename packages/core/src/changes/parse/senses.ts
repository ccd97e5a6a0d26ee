import { listOf } from '../../text/characters/fold.ts';
import { classes } from '../../text/english/word-classes.ts';
import { entryOf } from '../../text/meaning.ts';
import { type Spelling, spellingOf } from '../../text/spelling.ts';
import type { Direction, Sense } from '../../text/word-vectors/sense.ts';
import { DIMENSIONS, type WordVectors } from '../../text/word-vectors/word-vectors.ts';
import { sharedSpellingOf } from '../../text/words.ts';
import { FIELDS, HEALTH_EXAMPLES, PRODUCT_FIELDS } from './field-examples.ts';

export type SenseOf = (spelling: Spelling) => Sense;

/** The length of a vector grows with the rarity of its word. Names of things reach about this. */
const FULL_LENGTH = 2000;
/** The cosine from which a word lies near a field's examples. */
const NEAR = 0.6;
const NAME_WEIGHT = 0.88;
/** A word that is already known to be a job, a place or a language only has to pick its field. */
const NEAR_FOR_A_KNOWN_KIND = 0.4;
const KNOWN_KINDS = classes('job', 'place', 'tongue');
const UNLISTED = classes('other', '-s');
const NEAR_MEDICAL = 0.7;

const NO_VECTOR = new Int16Array(DIMENSIONS);
const NO_FIELDS: number[] = [];
/** Copies of it all hold fractions, so the engine sees one kind of array. */
const FRACTIONS = Array.from({ length: DIMENSIONS }, () => 0.5);

const TOWNS = FIELDS.findIndex(([names]) => names.includes('town'));

const EXAMPLES = new Set(FIELDS.flatMap(([, examples]) => listOf(examples)));

/** False for most words, which are spared a comparison with every field. */
export function mayBeProduct(spelling: Spelling): boolean {
  if (spelling.sense) return spelling.sense.isProduct;
  const { text, wordClass } =
    spelling.isCapitalised || spelling.wordClass === 'code' ? sharedSpellingOf(spelling.text) : spelling;
  return wordClass === 'tool' || UNLISTED.has(wordClass) || EXAMPLES.has(text);
}

export function likeness(a: Sense, b: Sense): number {
  return dot(a.direction, b.direction);
}

function dot(a: Direction, b: Direction): number {
  let sum = 0;
  for (let i = 0; i < DIMENSIONS; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

function lengthOf(vector: ArrayLike<number>): number {
  let squares = 0;
  for (let i = 0; i < DIMENSIONS; i++) squares += (vector[i] as number) ** 2;
  return Math.sqrt(squares);
}

function directionOf(vector: ArrayLike<number>): Direction {
  const length = lengthOf(vector) || 1;
  const direction = FRACTIONS.slice();
  for (let i = 0; i < DIMENSIONS; i++) direction[i] = Math.fround((vector[i] as number) / length);
  return direction;
}

/** For each key of any list, the places of the lists that hold it. */
function placesByKey<Key>(lists: readonly Key[][]): Map<Key, number[]> {
  const keys = new Set(lists.flat());
  return new Map([...keys].map((key) => [key, lists.flatMap((list, place) => (list.includes(key) ? place : []))]));
}

export function sensesFrom(vectors: WordVectors): SenseOf {
  const vectorOf = (word: string): Int16Array => vectors.vectorOf(word) ?? NO_VECTOR;
  const centreOf = (examples: string): Direction => {
    const directions = listOf(examples).map((word) => directionOf(vectorOf(word)));
    return directionOf(
      directions.reduce((sum, next) => sum.map((value, i) => Math.fround(value + (next[i] as number)))),
    );
  };
  const fields = FIELDS.map(([names, examples]) => ({ centre: centreOf(examples), general: centreOf(names) }));
  const namedBy = placesByKey(FIELDS.map(([names]) => listOf(names).map((name) => spellingOf(name).stemHash)));
  const exampleOf = placesByKey(FIELDS.map(([, examples]) => listOf(examples)));
  const medical = HEALTH_EXAMPLES.map(centreOf);

  // A name has no plural, where "server" and "metrics" come in both numbers.
  const hasBothNumbers = (word: string): boolean =>
    [`${word}s`, word.replace(/y$/, 'ies'), word.replace(/ies$/, 'y'), word.replace(/s$/, '')].some(
      (form) => form !== word && vectors.isWord(form),
    );

  const senseOf = (plain: Spelling): Sense => {
    const { text: word, stemHash, wordClass } = plain;
    const { vector = NO_VECTOR, isWord } = entryOf(plain, vectors);
    const direction = directionOf(vector);
    const weight = Math.min(1, lengthOf(vector) / FULL_LENGTH) || 1;
    const namedFields = namedBy.get(stemHash) ?? NO_FIELDS;
    const nearness = fields.map(({ centre }) => dot(centre, direction));
    for (const field of exampleOf.get(word) ?? NO_FIELDS) nearness[field] = 1;
    const nearest = Math.max(...nearness);
    const isNear = nearest >= (KNOWN_KINDS.has(wordClass) ? NEAR_FOR_A_KNOWN_KIND : NEAR);
    const field = isNear && namedFields.length === 0 ? nearness.indexOf(nearest) : undefined;

    const home = field !== undefined && field < PRODUCT_FIELDS.length ? fields[field] : undefined;
    const looksLikeName = weight >= NAME_WEIGHT && UNLISTED.has(wordClass) && !word.includes('-');
    // "Emacs" lies nearer to Vim than to "editor", and "SQL" nearer to "database" than to Postgres.
    const isParticular = home !== undefined && nearest >= dot(home.general, direction);
    const isName = nearest === 1 || wordClass === 'tool' || (looksLikeName && isParticular && !hasBothNumbers(word));
    return {
      direction,
      weight,
      isRare: !isWord,
      field,
      namedFields,
      isProduct: home !== undefined && isName,
      isTown: field === TOWNS || wordClass === 'place',
      isMedical: wordClass === 'health' || medical.some((centre) => dot(centre, direction) >= NEAR_MEDICAL),
    };
  };

  return (spelling) => {
    // Capitals and apostrophes make no difference.
    spelling.sense ??= senseOf(sharedSpellingOf(spelling.text));
    return spelling.sense;
  };
}
