import { listOf } from '../characters/fold.ts';

/** What a sentence is like, whatever is asked later. One bit each, and stored with the sentence. */
export const Trait = {
  question: 1,
  firstPerson: 2,
  time: 4,
  name: 8,
  code: 16,
  reason: 32,
  /** Some clause of it is the speaker's own, and tells something. */
  told: 64,
  /** None of it is the speaker's own words. */
  borrowed: 128,
  number: 256,
  money: 512,
  order: 1024,
  // The highest two of the sixteen bits hold a lesson's level.
} as const;

const WORDS: [trait: number, words: string][] = [
  [Trait.firstPerson, 'i my me mine myself we our us ours'],
  [
    Trait.time,
    `yesterday today tonight tomorrow ago last next recently lately since soon week weeks weekend month months year
     years monday tuesday wednesday thursday friday saturday sunday january february march april june july august
     september october november december spring summer autumn winter`,
  ],
  [Trait.reason, 'because cause reason why due therefore'],
];

/** The trait that each word, without its clitics, gives its sentence. */
export const TRAIT_OF_WORD: ReadonlyMap<string, number> = new Map(
  WORDS.flatMap(([trait, words]) => listOf(words).map((word) => [word, trait] as const)),
);
