/** What a sentence is like, whatever is asked later. The word lists are English; other languages go without. */
export const Trait = { question: 1, firstPerson: 2, time: 4, name: 8, code: 16, reason: 32 } as const;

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

const TRAIT_OF_WORD = new Map(
  WORDS.flatMap(([trait, words]) => words.split(/\s+/).map((word) => [[...Buffer.from(word)].reduce(mix, 0), trait])),
);
const TRAIT_OF_SIGN = new Map<number, number>([
  ...Array.from('?？؟', (sign) => [sign.charCodeAt(0), Trait.question] as const),
  ...Array.from('{}=`', (sign) => [sign.charCodeAt(0), Trait.code] as const),
]);

/** Words are known by a hash that is made as they are scanned, since this runs on every sentence stored. */
export function traitsOf(sentence: string): number {
  let traits = 0;
  let isFirst = true;
  for (let at = 0; at < sentence.length; at++) {
    const first = sentence.charCodeAt(at);
    if (!isLatinLetter(first)) {
      if (first > 0x3c) traits |= TRAIT_OF_SIGN.get(first) ?? 0;
      continue;
    }
    // "Thanks, Ada!" names somebody, and tells nothing about them.
    const mayBeName = !isFirst && first <= 0x5a && sentence[at - 2] !== ',';
    let hash = mix(0, first);
    while (at + 1 < sentence.length && isLatinLetter(sentence.charCodeAt(at + 1)))
      hash = mix(hash, sentence.charCodeAt(++at));
    traits |= TRAIT_OF_WORD.get(hash) ?? (mayBeName ? Trait.name : 0);
    isFirst = false;
  }
  return traits;
}

function mix(hash: number, letter: number): number {
  return (Math.imul(hash, 31) + (letter | 0x20)) & 0x3fffffff;
}

function isLatinLetter(code: number): boolean {
  const lower = code | 0x20;
  return (lower >= 0x61 && lower <= 0x7a) || (code >= 0xc0 && code <= 0x24f);
}
