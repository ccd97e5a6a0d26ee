import { isDigit } from './characters.ts';

const OTHER = 1;
const SPACED = 2;
const UNSPACED = 3;
/** Part of whichever word it follows. */
const MARK = 4;

const UNSPACED_LETTER =
  /[\u0e00-\u0eff\u1000-\u109f\u1100-\u11ff\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3130-\u318f\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff\uff66-\uff9f\u{20000}-\u{323af}]/u;
/** A longer run is cut, which bounds the work on one word. */
const MAX_RUN = 256;
const SPACE = 0x20;

/** By UTF-16 unit, filled as characters are met: Unicode classes are slow to compile and to match. */
const characterClasses = new Uint8Array(0x10000).fill(OTHER, 0, 0x80).fill(SPACED, 0x30, 0x3a);
characterClasses.fill(SPACED, 0x41, 0x5b).fill(SPACED, 0x61, 0x7b).fill(OTHER, 0x2010, 0x2028);

/**
 * Calls `visit` for each word. `can't`, `snake_case`, `OPS-42`, `v1.2.3` and `C++` are one word each; a slash
 * separates words. A run of a script that is written without spaces is visited whole, apart from any Latin in it.
 */
export function scanWords(
  text: string,
  from: number,
  to: number,
  visit: (start: number, end: number, isUnspaced: boolean) => void,
): void {
  let at = from;
  while (at < to) {
    const characterClass = characterClassAt(text, at);
    if (characterClass !== SPACED && characterClass !== UNSPACED) {
      at++;
      continue;
    }
    const start = at;
    const limit = Math.min(to, start + MAX_RUN);
    for (at++; at < limit; at++) {
      const next = characterClassAt(text, at);
      if (next !== characterClass && next !== MARK && !(characterClass === SPACED && joins(text, at))) break;
    }
    if (at === limit && (text.codePointAt(at - 1) ?? 0) > 0xffff) at++;
    if (at - start === 1) at = Math.min(to, at + languageSuffixLength(text, at));
    visit(start, at, characterClass === UNSPACED);
  }
}

/** Whether this place lies between two letters or digits of a script that spaces its words. */
export function isInsideWord(text: string, at: number): boolean {
  if (at <= 0 || at >= text.length) return false;
  const continues = (place: number): boolean => [SPACED, MARK].includes(characterClassAt(text, place));
  return continues(at - 1) && continues(at);
}

function characterClassAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return characterClasses[code] || classify(text, at, code);
}

function classify(text: string, at: number, code: number): number {
  const isSurrogate = code >= 0xd800 && code <= 0xdfff;
  const point = text.codePointAt(isSurrogate && code >= 0xdc00 ? at - 1 : at) ?? code;
  if (isSurrogate && point <= 0xffff) return OTHER;
  const character = String.fromCodePoint(point);
  let characterClass = OTHER;
  if (/[\p{L}\p{Nd}\p{Nl}]/u.test(character)) characterClass = UNSPACED_LETTER.test(character) ? UNSPACED : SPACED;
  else if (/\p{M}|\u00ad|\u200c|\u200d/u.test(character)) characterClass = MARK;
  if (!isSurrogate) characterClasses[code] = characterClass;
  return characterClass;
}

/** Whether the punctuation at `at` lies inside a word. */
function joins(text: string, at: number): boolean {
  if (at + 1 >= text.length || text.charCodeAt(at) === SPACE) return false;
  switch (text.charAt(at)) {
    case '_':
      return text[at + 1] === '_' || characterClassAt(text, at + 1) === SPACED;
    case "'":
    case '’':
    case '-':
    case '‑':
    case '.':
      return characterClassAt(text, at + 1) === SPACED;
    case ',':
      return isDigit(text.charCodeAt(at - 1)) && /^\d{3}(?!\d)/.test(text.slice(at + 1, at + 5));
    default:
      return false;
  }
}

/** C, C++ and C# are three languages. */
function languageSuffixLength(text: string, at: number): number {
  if (text[at] === '#') return /[cf]/i.test(text.charAt(at - 1)) ? 1 : 0;
  return text.startsWith('++', at) && /[cg]/i.test(text.charAt(at - 1)) ? 2 : 0;
}
