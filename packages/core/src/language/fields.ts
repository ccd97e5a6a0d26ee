import { FIELDS, HEALTH_EXAMPLES, PRODUCT_FIELDS } from './english/fields.ts';
import { classes } from './english/word-classes.ts';
import { spellingOf } from './spelling.ts';
import { listOf } from './text/fold.ts';
import { cachedByWord } from './text/word-cache.ts';
import { DIMENSIONS, type WordVectors } from './word-vectors/word-vectors.ts';

/** What the word vectors tell of one word. */
export interface Sense {
  /** Of length 1, or all zeros for a word that has no vector. */
  direction: Float32Array;
  /** How much the word says, from 0 to 1: "Postgres" says more than "good". */
  weight: number;
  /** It is too rare for the table, so its direction is a guess from its pieces. */
  isRare: boolean;
  /** The place in `FIELDS` of the field that it belongs to, as "Emacs" does to editors. */
  field: number | undefined;
  /** The fields that it is a name for, as "editor" is. */
  namedFields: number[];
  /** It names one product of its field, as "Emacs" does and "plugin" does not. */
  isProduct: boolean;
  isTown: boolean;
  isMedical: boolean;
}

/** Takes a word in lower case and without accents. */
export type SenseOf = (word: string) => Sense;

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

const TOWNS = FIELDS.findIndex(([names]) => names.includes('town'));

export function likeness(a: Sense, b: Sense): number {
  return dot(a.direction, b.direction);
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < DIMENSIONS; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

function directionOf(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

export function sensesFrom(vectors: WordVectors): SenseOf {
  const vectorOf = (word: string): Float32Array =>
    new Float32Array(vectors.vectorOf(word) ?? new Int16Array(DIMENSIONS));
  const centreOf = (examples: string): Float32Array => {
    const directions = listOf(examples).map((word) => directionOf(vectorOf(word)));
    return directionOf(directions.reduce((sum, next) => sum.map((value, i) => value + (next[i] as number))));
  };
  const fields = FIELDS.map(([names, examples]) => ({
    names: listOf(names).map((name) => spellingOf(name).stemHash),
    examples: listOf(examples),
    centre: centreOf(examples),
    general: centreOf(names),
  }));
  const medical = HEALTH_EXAMPLES.map(centreOf);

  // A name has no plural, where "server" and "metrics" come in both numbers.
  const hasBothNumbers = (word: string): boolean =>
    [`${word}s`, word.replace(/y$/, 'ies'), word.replace(/ies$/, 'y'), word.replace(/s$/, '')].some(
      (form) => form !== word && vectors.isWord(form),
    );

  return cachedByWord((word) => {
    const vector = vectorOf(word);
    const direction = directionOf(vector);
    const weight = Math.min(1, Math.sqrt(dot(vector, vector)) / FULL_LENGTH) || 1;
    const { stemHash, wordClass } = spellingOf(word);
    const namedFields = fields.flatMap(({ names }, field) => (names.includes(stemHash) ? [field] : []));
    const nearness = fields.map(({ examples, centre }) => (examples.includes(word) ? 1 : dot(centre, direction)));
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
      isRare: !vectors.isWord(word),
      field,
      namedFields,
      isProduct: home !== undefined && isName,
      isTown: field === TOWNS || wordClass === 'place',
      isMedical: wordClass === 'health' || medical.some((centre) => dot(centre, direction) >= NEAR_MEDICAL),
    };
  });
}
