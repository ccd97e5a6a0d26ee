import { listOf } from './text/fold.ts';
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

/** Finds listed phrases among words that have been read. */
export class Phrases<Kind extends string> {
  /** Longest first. */
  readonly #byFirstWord: Map<string, { kind: Kind; words: string[] }[]>;

  constructor(lists: PhraseLists<Kind>) {
    const phrases = (Object.keys(lists) as Kind[]).flatMap((kind) =>
      lists[kind].split(',').map((phrase) => ({ kind, words: listOf(phrase) })),
    );
    phrases.sort((a, b) => b.words.length - a.words.length);
    this.#byFirstWord = Map.groupBy(phrases, ({ words }) => words[0] as string);
  }

  /** The longest phrase that starts at this place. */
  at(words: readonly Word[], at: number): FoundPhrase<Kind> | undefined {
    const candidates = this.#byFirstWord.get(words[at]?.spelling.text ?? '');
    const found = candidates?.find((phrase) =>
      phrase.words.every((text, offset) => words[at + offset]?.spelling.text === text),
    );
    return found && { kind: found.kind, at, length: found.words.length };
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
    return new Set(this.in(words).map(({ kind }) => kind));
  }
}
