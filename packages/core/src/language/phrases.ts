import { listOf } from './text/fold.ts';
import { hashText } from './text/hash.ts';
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
}

/** Every word of every message is looked up, and an array by the hash's low bits is much faster than a map. */
const SLOT_MASK = 2047;

/** Finds listed phrases among words that have been read. */
export class Phrases<Kind extends string> {
  /** By the slot of their first word, and longest first. */
  readonly #slots = new Array<Listed<Kind>[] | undefined>(SLOT_MASK + 1);

  constructor(lists: PhraseLists<Kind>) {
    const phrases = (Object.keys(lists) as Kind[]).flatMap((kind) =>
      lists[kind].split(',').map((phrase) => ({ kind, words: listOf(phrase) })),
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
    for (const { kind, words: texts } of candidates) {
      if (standsAt(texts, words, at)) return { kind, at, length: texts.length };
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

  kindsIn(words: readonly Word[]): Set<Kind> {
    const kinds = new Set<Kind>();
    for (const { kind } of this.in(words)) kinds.add(kind);
    return kinds;
  }
}

function standsAt(texts: readonly string[], words: readonly Word[], at: number): boolean {
  if (at + texts.length > words.length) return false;
  for (let offset = texts.length - 1; offset >= 0; offset--) {
    if ((words[at + offset] as Word).spelling.text !== texts[offset]) return false;
  }
  return true;
}
