import type { Span } from '../base/spans.ts';
import { GOVERNS_LIST } from './english/source-cues.ts';

/** Follows a text's headings and its lines that end in a colon, to tell which of them governs a later line. */
export class ListIntroductions {
  readonly #text: string;
  #heading: Span | undefined;
  #introduction: Span | undefined;
  #previousEnd = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** Call it for every sentence, in order. Only an introduction that forbids or sets a condition is given. */
  governing(sentence: Span, isItem: boolean): Span | undefined {
    const text = this.#text;
    const { start, end } = sentence;
    const gap = text.slice(this.#previousEnd, start);
    const followsIntroduction = this.#introduction?.end === this.#previousEnd;
    this.#previousEnd = end;
    const startsParagraph = gap.length > 1 && gap.indexOf('\n') !== gap.lastIndexOf('\n');
    if (startsParagraph && !isItem && !followsIntroduction) this.#introduction = undefined;
    const isHeading = text.charAt(start) === '#';
    const isIntroduction = /:[*_]*$/.test(text.slice(Math.max(start, end - 3), end));
    if (isHeading) this.#heading = undefined;
    if (isHeading || (isIntroduction && !isItem)) this.#introduction = undefined;
    const governing = this.#introduction ?? this.#heading;
    if ((isHeading || isIntroduction) && GOVERNS_LIST.test(text.slice(start, end))) {
      if (isHeading) this.#heading = sentence;
      else this.#introduction ??= sentence;
    }
    return governing;
  }
}
