const JOINER = 0x200d;
/** No real character is longer; past this, a pile of accents is cut like any other text. */
const LONGEST_CHARACTER = 32;
const EXTENDS_PREVIOUS =
  /[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}\u0e33\u0eb3\u1160-\u11ff\uff9e\uff9f]|\u200c|\u200d/uy;
const VIRAMA = /[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u17d2\u1039]/y;

/**
 * The last place in `(floor, at]` that is not inside a character: a surrogate pair, a letter with its marks, an emoji
 * sequence or a flag. `floor`, which must itself be such a place, when there is none.
 */
export function boundaryBefore(text: string, at: number, floor: number): number {
  for (let cut = at; cut > at - LONGEST_CHARACTER; cut--) {
    if (cut <= floor) return floor;
    if (isBoundary(text, cut, floor)) return cut;
  }
  return splitsPair(text, at) ? at - 1 : at;
}

function isBoundary(text: string, at: number, floor: number): boolean {
  if (at >= text.length) return true;
  if (splitsPair(text, at) || text.charCodeAt(at - 1) === JOINER) return false;
  EXTENDS_PREVIOUS.lastIndex = at;
  VIRAMA.lastIndex = at - 1;
  if (EXTENDS_PREVIOUS.test(text) || VIRAMA.test(text)) return false;
  if (!isFlagHalf(text, at)) return true;
  let halves = 0;
  for (let before = at - 2; before >= floor && isFlagHalf(text, before); before -= 2) halves++;
  return halves % 2 === 0;
}

function splitsPair(text: string, at: number): boolean {
  return (text.codePointAt(at - 1) ?? 0) > 0xffff;
}

function isFlagHalf(text: string, at: number): boolean {
  const point = text.codePointAt(at) ?? 0;
  return point >= 0x1f1e6 && point <= 0x1f1ff;
}

export function isSpace(code: number): boolean {
  if (code < 0x80) return code === 0x20 || (code >= 0x09 && code <= 0x0d);
  return /[\s\u0085]/.test(String.fromCharCode(code));
}

export function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}
