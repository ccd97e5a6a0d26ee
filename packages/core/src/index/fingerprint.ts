import { isDigit } from '../language/text/characters.ts';

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
/** White space and the punctuation of prose. Signs such as `-`, `+` and `<` can change what a line means. */
const IGNORED = new Uint8Array(0x80).fill(1, 0, 0x21);
for (const sign of '.,;!"\'') IGNORED[sign.charCodeAt(0)] = 1;

/** Tells repeats apart by the text rather than the terms, which leave out "not". */
export function fingerprintOf(text: string): number {
  const lower = text.toLowerCase();
  let hash = FNV_OFFSET;
  for (let i = 0; i < lower.length; i++) {
    const code = lower.charCodeAt(i);
    // "1.5" is not "15".
    if (code < 0x80 && IGNORED[code] && !(i + 1 < lower.length && isDigit(lower.charCodeAt(i + 1)))) continue;
    hash = Math.imul(hash ^ code, FNV_PRIME);
  }
  return hash | 0;
}
