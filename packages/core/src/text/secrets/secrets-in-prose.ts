import type { Span } from '../../base/spans.ts';
import {
  DESCRIBES_SECRET,
  FOREIGN_KEY,
  FOREIGN_PASSWORD,
  IS_THE,
  LOGIN_CODE,
  SECRET_OWNER,
  SECRET_VERB,
} from './secret-cues.ts';

/** Markdown's emphasis, which may stand on either side of a colon. */
const EMPHASIS = String.raw`(?:\*{1,2}|__)?`;
const OPENING = String.raw`(?:\*{1,2}|__)?["'“‘\x60]?`;
const CLOSING = String.raw`["'”’\x60*]{0,3}`;
/** A colon, a dash, or the border between two cells of a table. */
const MARK = `${EMPHASIS}(?: ?[:=：]| [-–—|])${EMPHASIS}`;

/** From a secret's name up to its value. Group 1 is absent where only a space comes between them. */
const LINK = String.raw`(?:(?:${SECRET_OWNER})?(${EMPHASIS}${SECRET_VERB}|${MARK})\s{1,16}|${EMPHASIS} )${OPENING}`;

const CODE = String.raw`\d{3}[ -]\d{3}|(?=[a-z-]{0,10}\d)[a-z\d]{4,5}-[a-z\d]{4,5}|\d{4,8}`;
const CODE_END = String.raw`(?![\w%]|[-.,:/]\d)`;
const NAMED_CODE = new RegExp(String.raw`\b(?:${LOGIN_CODE})${LINK}(${CODE})${CODE_END}`, 'dgi');
const CODE_THEN_NAME = new RegExp(String.raw`(?<![\w.])(${CODE})${CLOSING}${IS_THE}(?:${LOGIN_CODE})\b`, 'dgi');

const PASSWORD = 'pass(?:word|phrase|wd)|pw';
const KEY = 'token|secret|(?:api|access|secret|private|auth|licen[cs]e)[ _-]?key';
const VALUE = String.raw`[^\s"'“”‘’\x60*|][^\s"“”\x60]{3,1023}`;
const NAMED_VALUE = new RegExp(`(?<![a-z])(?:(${PASSWORD})|${KEY})(?=${LINK}(${VALUE}))`, 'dgi');
const VALUE_THEN_NAME = new RegExp(
  String.raw`(?<!\S)${OPENING}(${VALUE})${CLOSING}${IS_THE}(?:(${PASSWORD})|${KEY})(?=[.,!]|$| (?:for|to)\b)`,
  'dgim',
);

/** In another language the words between a name and its value are unknown, so the value must look the part. */
const ASCII_VALUE = String.raw`(?<![\w@./-])(?=[!-~]{0,64}\d)[A-Za-z\d][!#-&(-_a-~]{3,1023}`;
const FOREIGN_NAMED = new RegExp(
  String.raw`(?<![a-z])(?:(${FOREIGN_PASSWORD})|${FOREIGN_KEY})(?![a-z])(?=([^\n\d.!?。]{0,48}?\s{0,4})(${ASCII_VALUE}))`,
  'dgi',
);
/** As a settings page is copied: a short line that names the secret, and then a line that holds nothing else. */
const ON_NEXT_LINE = new RegExp(
  String.raw`^[^\n]{0,48}?(?<![a-z])(?:(${PASSWORD}|${FOREIGN_PASSWORD})|${KEY}|${FOREIGN_KEY})(?![a-z])[^\n.?!]{0,24}\n\s{0,8}${OPENING}(${VALUE})${CLOSING}[ \t\r]*$`,
  'dgim',
);
export const MAY_NAME_SECRET: RegExp = new RegExp(
  `pass|pw|token|secret|key|code|otp|[2m]fa|pin|${FOREIGN_PASSWORD}|${FOREIGN_KEY}`,
  'i',
);

/** How the caller, which also judges settings and code, tells a value from what only looks like one. */
export interface ValueJudge {
  isGenerated(value: string): boolean;
  /** A placeholder, a path or an expression. */
  standsForValue(value: string): boolean;
}

/** Where a sentence, a Markdown label or a table names a secret and gives it. They may overlap. */
export function secretsInProse(text: string, judge: ValueJudge): Span[] {
  const found: Span[] = [];
  const add = (match: RegExpExecArray, group: number, value: string): void => {
    const start = match.indices?.[group]?.[0] ?? 0;
    found.push({ start, end: start + value.length });
  };
  const isSecret = (value: string, isPassword: boolean, isLinked: boolean): boolean => {
    if (judge.standsForValue(value) || DESCRIBES_SECRET.test(value)) return false;
    if (isPassword) return isLinked ? looksChosen(value) : looksChosen(value) && mixesLettersAndDigits(value);
    return value.length >= 16 && judge.isGenerated(value) && !isNameOrDigest(value, isLinked);
  };

  for (const match of text.matchAll(NAMED_CODE)) {
    const [, link, code = ''] = match;
    // With nothing but a space before it, a shorter number may be a year or a part's number.
    if (link !== undefined || /^\d{6,}$/.test(code)) add(match, 2, code);
  }
  for (const match of text.matchAll(CODE_THEN_NAME)) add(match, 1, match[1] ?? '');
  for (const match of text.matchAll(NAMED_VALUE)) {
    const [, password, link, written = ''] = match;
    const value = withoutPunctuation(written);
    if (isSecret(value, password !== undefined, link !== undefined)) add(match, 3, value);
  }
  for (const match of text.matchAll(VALUE_THEN_NAME)) {
    const [, written = '', password] = match;
    const value = withoutPunctuation(written);
    if (isSecret(value, password !== undefined, false)) add(match, 1, value);
  }
  for (const match of text.matchAll(FOREIGN_NAMED)) {
    const [, password, between = '', written = ''] = match;
    const value = withoutPunctuation(written);
    const isPin = password !== undefined && /^\d{4,}$/.test(value) && /^\s*\S{0,6}\s*$/.test(between);
    if (isPin || isSecret(value, password !== undefined, false)) add(match, 3, value);
  }
  for (const match of text.matchAll(ON_NEXT_LINE)) {
    const [, password, written = ''] = match;
    const value = withoutPunctuation(written);
    if (isSecret(value, password !== undefined, password === undefined)) add(match, 2, value);
  }
  return found;
}

function withoutPunctuation(written: string): string {
  let end = written.length;
  while (end > 0 && ".,;:)]}?*_|'’\\".includes(written.charAt(end - 1))) end--;
  return written.slice(0, end);
}

/** A word, or words joined as in "null/empty", says something about a password and is not one. */
export function looksChosen(value: string): boolean {
  if (value.length < 4 || DESCRIBES_SECRET.test(value) || /:\/\/|\[REDACTED/.test(value)) return false;
  const isPassphrase = /^[a-z]{3,}(?:-[a-z]{3,}){3,}$/i.test(value);
  return isPassphrase || /\d|\p{L}[@#$%^&!+]+\p{L}/u.test(value);
}

function mixesLettersAndDigits(value: string): boolean {
  return value.length >= 6 && /\p{L}/u.test(value) && /\d/.test(value) && !/[=:(]/.test(value);
}

/** "Revoke token 9fceb02d-…" names a token by its id. Only a sentence that says "is" gives it away. */
function isNameOrDigest(value: string, isLinked: boolean): boolean {
  const isName = /[a-z]{5,}[-_./][a-z]{3,}|=./.test(value) && !/[A-Za-z\d]{16}/.test(value);
  return isName || (!isLinked && /^[\da-f]{8}(?:-[\da-f]{4}){3}-/i.test(value));
}
