import type { Steps } from '../base/steps.ts';
import { isDigit } from '../text/characters/characters.ts';

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const CHARACTERS_PER_STEP = 250_000;
/** White space and the punctuation of prose. Signs such as `-`, `+` and `<` can change what a line means. */
const IGNORED = new Uint8Array(0x80).fill(1, 0, 0x21);
for (const sign of '.,;!"\'') IGNORED[sign.charCodeAt(0)] = 1;

/** Tells repeats apart by the text rather than the terms, which leave out "not". */
export function* fingerprintOf(text: string): Steps<number> {
  const lower = text.toLowerCase();
  let hash = FNV_OFFSET;
  for (let start = 0; start < lower.length; start += CHARACTERS_PER_STEP) {
    hash = hashOn(hash, lower, start, Math.min(lower.length, start + CHARACTERS_PER_STEP));
    yield;
  }
  return hash | 0;
}

function hashOn(soFar: number, lower: string, start: number, end: number): number {
  let hash = soFar;
  for (let i = start; i < end; i++) {
    const code = lower.charCodeAt(i);
    // "1.5" is not "15".
    if (code < 0x80 && IGNORED[code] && !(i + 1 < lower.length && isDigit(lower.charCodeAt(i + 1)))) continue;
    hash = Math.imul(hash ^ code, FNV_PRIME);
  }
  return hash;
}
