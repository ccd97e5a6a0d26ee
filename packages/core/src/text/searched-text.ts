import { fold } from './characters/fold.ts';
import { isInsideWord } from './characters/scan.ts';
import { wordsOf } from './words.ts';

/** Markdown's emphasis may fall between two words of a phrase, as a line break may. */
const SPACING = /[\s*`]+/g;
const PLAIN_WORD = /^(?:[a-z]+|\d+)$/;
/** "Don" is not in "don't", though it is in "Don's". */
const NEGATION = /'t\b/y;

/** Any character that folding may turn into a plain letter, or take out from between two: not a dash or an emoji. */
const MAY_FOLD = /[^\0-\x7f\u2010-\u2027\udc00-\udfff\ud83d]/;

/** Composed again after folding, so that a Korean syllable is not found within another. */
function comparable(text: string): string {
  return fold(text).normalize('NFC').replace(SPACING, ' ');
}

/** A word or a run of words to look for, whatever its case, accents and spacing. */
export class SearchedText {
  readonly #text: string;
  /** Its longest run of plain letters and digits, without which a text is not worth folding. */
  readonly #clue: RegExp;

  constructor(typed: string) {
    this.#text = comparable(typed).trim();
    const runs = this.#text.match(/[a-z\d]{1,100}/g) ?? [];
    this.#clue = new RegExp(runs.toSorted((a, b) => b.length - a.length)[0] ?? '', 'i');
  }

  get isEmpty(): boolean {
    return this.#text === '';
  }

  /** The terms of those of its words that are indexed alike whatever stands next to them. */
  get steadyTerms(): number[] {
    return wordsOf(this.#text).flatMap(({ spelling, terms }) => {
      const dependsOnNeighbours = spelling.marks || spelling.isSpelt || spelling.unit;
      const isSteady = PLAIN_WORD.test(spelling.folded) && !dependsOnNeighbours;
      return isSteady && terms[0] === spelling.terms[0] ? terms.slice(0, 1) : [];
    });
  }

  /** "Berlin" is in "Berlin's" and "Berlin-based", and not in "Berliner". */
  isIn(content: string): boolean {
    if (!this.#clue.test(content) && !MAY_FOLD.test(content)) return false;
    const text = comparable(content);
    for (let at = text.indexOf(this.#text); at >= 0; at = text.indexOf(this.#text, at + 1)) {
      const end = at + this.#text.length;
      NEGATION.lastIndex = end;
      if (!isInsideWord(text, at) && !isInsideWord(text, end) && !NEGATION.test(text)) return true;
    }
    return false;
  }
}
