import { isSpace } from '../text/characters/characters.ts';
import { sentencesOf } from '../text/sentences.ts';

/** A line of prose longer than this is a paragraph, and is taken sentence by sentence. */
const MAX_PROSE_LINE = 240;
/** A log record stays whole up to this length. */
const MAX_RECORD = 2000;
const MAX_INDENT = 64;
const RECORD_START = /^\s*[{[|]|\d\d:\d\d:\d\d|\b(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL)\b|\w=\S+ \w+=/;

/** The pieces that are kept or dropped whole: lines, and the sentences of long lines. Blank lines are not pieces. */
export class Units {
  readonly text: string;
  /** Starts and ends in turn. 50 MB can be millions of lines, too many for an object each. */
  #bounds = new Uint32Array(1024);
  #count = 0;

  constructor(text: string) {
    this.text = text;
    const line = /[^\n\r]+/g;
    for (let match = line.exec(text); match; match = line.exec(text)) this.#addLine(match[0], match.index);
  }

  get count(): number {
    return this.#count;
  }

  start(unit: number): number {
    return this.#bounds[2 * unit] as number;
  }

  end(unit: number): number {
    return this.#bounds[2 * unit + 1] as number;
  }

  textOf(unit: number): string {
    return this.text.slice(this.start(unit), this.end(unit));
  }

  /** The white space between a unit and the one before it. */
  spaceBefore(unit: number): string {
    return this.text.slice(unit > 0 ? this.end(unit - 1) : 0, this.start(unit));
  }

  startsLine(unit: number): boolean {
    return unit === 0 || /[\n\r]/.test(this.spaceBefore(unit));
  }

  startsParagraph(unit: number): boolean {
    return unit === 0 || /\n[^\n]*\n/.test(this.spaceBefore(unit));
  }

  isIndented(unit: number): boolean {
    return isSpace(this.text.charCodeAt(this.start(unit)));
  }

  #addLine(line: string, offset: number): void {
    const end = line.trimEnd().length;
    if (end === 0) return;
    const indent = line.length - line.trimStart().length;
    const start = Math.max(0, indent - MAX_INDENT);
    if (end - indent <= MAX_PROSE_LINE || (end - indent <= MAX_RECORD && RECORD_START.test(line.slice(0, 80)))) {
      this.#add(offset + start, offset + end);
      return;
    }
    for (const [at, sentence] of sentencesOf(line).entries()) {
      this.#add(offset + (at === 0 ? start : sentence.start), offset + sentence.end);
    }
  }

  #add(start: number, end: number): void {
    if (2 * this.#count === this.#bounds.length) {
      const grown = new Uint32Array(2 * this.#bounds.length);
      grown.set(this.#bounds);
      this.#bounds = grown;
    }
    this.#bounds[2 * this.#count] = start;
    this.#bounds[2 * this.#count + 1] = end;
    this.#count++;
  }
}
