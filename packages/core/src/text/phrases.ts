import { listOf } from './characters/fold.ts';
import { hashText } from './characters/hash.ts';
import type { Word } from './words.ts';

/** Lists of phrases by kind. Commas part the phrases, which are spelt as `Spelling.text` is. */
export type PhraseLists<Kind extends string> = Readonly<Record<Kind, string>>;

export interface FoundPhrase<Kind extends string> {
  kind: Kind;
  /** The place of its first word. */
  at: number;
  /** In words. */
  length: number;
}

interface Listed<Kind extends string> {
  kind: Kind;
  words: string[];
  /** Of its last word, which rules out most phrases without comparing strings. */
  lastHash: number;
}

/** Every word of every message is looked up, and an array by the hash's low bits is much faster than a map. */
const SLOT_MASK = 2047;
const NO_KINDS: ReadonlySet<never> = new Set();

/** Finds listed phrases among words that have been read. */
export class Phrases<Kind extends string> {
  /** By the slot of their first word, and longest first. */
  readonly #slots = new Array<Listed<Kind>[] | undefined>(SLOT_MASK + 1);
  /** A sentence and its only clause have the same words, and several rules ask about each. */
  #latest: { words: readonly Word[]; kinds: ReadonlySet<Kind> } = { words: [], kinds: NO_KINDS };

  constructor(lists: PhraseLists<Kind>) {
    const phrases = (Object.keys(lists) as Kind[]).flatMap((kind) =>
      lists[kind]
        .split(',')
        .map(listOf)
        .map((words) => ({ kind, words, lastHash: hashText(words.at(-1) as string) })),
    );
    phrases.sort((a, b) => b.words.length - a.words.length);
    for (const phrase of phrases) {
      const slot = hashText(phrase.words[0] as string) & SLOT_MASK;
      this.#slots[slot] = [...(this.#slots[slot] ?? []), phrase];
    }
  }

  /** The longest phrase that starts at this place. */
  at(words: readonly Word[], at: number): FoundPhrase<Kind> | undefined {
    const first = words[at];
    const candidates = first && this.#slots[first.spelling.textHash & SLOT_MASK];
    if (!candidates) return undefined;
    for (let i = 0; i < candidates.length; i++) {
      const listed = candidates[i] as Listed<Kind>;
      if (standsAt(listed, words, at)) return { kind: listed.kind, at, length: listed.words.length };
    }
    return undefined;
  }

  /** All of them, in order and without overlap. */
  in(words: readonly Word[]): FoundPhrase<Kind>[] {
    const phrases: FoundPhrase<Kind>[] = [];
    for (let at = 0; at < words.length; at++) {
      const phrase = this.at(words, at);
      if (!phrase) continue;
      phrases.push(phrase);
      at += phrase.length - 1;
    }
    return phrases;
  }

  /** The words must not change afterwards. */
  kindsIn(words: readonly Word[]): ReadonlySet<Kind> {
    if (words !== this.#latest.words) {
      const phrases = this.in(words);
      this.#latest = { words, kinds: phrases.length === 0 ? NO_KINDS : new Set(phrases.map(({ kind }) => kind)) };
    }
    return this.#latest.kinds;
  }
}

function standsAt({ words: texts, lastHash }: Listed<string>, words: readonly Word[], at: number): boolean {
  const last = at + texts.length - 1;
  if (last >= words.length || (words[last] as Word).spelling.textHash !== lastHash) return false;
  for (let offset = texts.length - 1; offset >= 0; offset--) {
    if ((words[at + offset] as Word).spelling.text !== texts[offset]) return false;
  }
  return true;
}
