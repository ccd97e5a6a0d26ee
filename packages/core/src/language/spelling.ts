import { numberNamed, unitNamed } from './english/numbers.ts';
import { ENGLISH_STOP_WORDS, stemEnglish } from './english/stems.ts';
import { AMBIGUOUS_STOP_WORDS, EUROPEAN_STOP_WORDS, rootsOf, SHARED_STOP_WORDS } from './scripts/european.ts';
import { otherScriptTerms } from './scripts/other-scripts.ts';
import { fold, isAscii } from './text/fold.ts';
import { hashTerm } from './text/hash.ts';
import { cachedByWord } from './text/word-cache.ts';

/** All that can be known of a word without its neighbours. */
export interface Analysis {
  terms: number[];
  /** `terms` and the word's roots, for text that is not plainly English. */
  withRoots: number[];
  /** Set for a function word: the language it points to, or `either` when English uses it as a content word. */
  marks: 'english' | 'european' | 'either' | undefined;
  number: number | undefined;
  /** A number in letters, which may go on in the next word. */
  spelt: boolean;
  /** The unit it names, should it follow a number. */
  unit: string | undefined;
}

/** Longer than any word: a hash or encoded data, which is found whole or not at all. */
const MAX_PART_LENGTH = 40;
const LATIN = /^[a-z]+$/;
const NEGATED_AUXILIARY = /^[a-z]+n['’]t$/i;
const ELISION = /^(?:[cdjlmnst]|qu|jusqu|lorsqu|dell|nell|all|dall|sull|un)['’](?=[^'’]{2}|[aày]$)/i;
/** English contractions and possessives, and the case endings that Turkish joins to a name. */
const CLITIC = /(?<=[^'’]{2})['’][^'’A-Z]{1,6}$|['’](?:s|m|d|ll|ve|re)$/i;
const QUANTITY = /^(\d[\d,]*(?:\.\d+)?|[a-z]+(?:-[a-z]+)??(?=-))-?([a-z]+)$/;
const NOT_A_QUANTITY = /^(?:[23]d|[345]g|(?:19|20)\d0s)$/;
const VERSION = /^v?(\d+(?:\.\d+)*)(?:\.x)?$/;
const DOTTED_INITIALS = /^(?:[a-z]\.)+[a-z]$/i;
const CAPITALS = /^[A-Z]{2,3}$/;
/** Function words that in capitals are usually names. */
const ACRONYMS = new Set(['US', 'WHO']);
/** Numbers with their dots, `HTTP` in `HTTPServer`, `URLs`, and words in any case. */
const ASCII_PART = /\d+(?:\.\d+)*|[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
const PART = /\p{Nd}+(?:\.\p{Nd}+)*|(?:\p{Lu}\p{M}*)+(?![\p{Ll}\p{M}])|\p{Lu}?[^\p{Lu}\p{Nd}\p{P}]+/gu;

export function analyseWord(typed: string): Analysis {
  const word = withoutClitics(DOTTED_INITIALS.test(typed) ? typed.replaceAll('.', '') : typed);
  const folded = fold(word);
  const number = numberNamed(folded);
  const analysis: Analysis = {
    terms: [],
    withRoots: [],
    marks: undefined,
    number,
    spelt: number !== undefined && !/^\d/.test(folded),
    unit: unitNamed(folded),
  };
  if (isStopWord(word, folded)) {
    if (!ENGLISH_STOP_WORDS.has(folded)) analysis.marks = 'european';
    else if (!SHARED_STOP_WORDS.has(folded)) analysis.marks = 'english';
    return analysis;
  }
  if (AMBIGUOUS_STOP_WORDS.has(folded) && !CAPITALS.test(word)) analysis.marks = 'either';

  const roots: string[] = [];
  const terms = numericTerms(folded, number) ?? compoundTerms(word, folded, roots);
  analysis.withRoots = hashAll([...terms, ...roots]);
  analysis.terms = isAscii(word) ? hashAll(terms) : analysis.withRoots;
  return analysis;
}

/** A quantity's unit, and the quantity as a whole: "2 hours" is a better match for "2h" than any 2 and any hour. */
export function unitTerms(number: number, unit: string): string[] {
  return [stemEnglish(unit), `${number} ${unit}`];
}

function hashAll(terms: string[]): number[] {
  return [...new Set(terms)].map(hashTerm);
}

function withoutClitics(word: string): string {
  if (!word.includes("'") && !word.includes('’')) return word;
  return NEGATED_AUXILIARY.test(word) ? 'not' : word.replace(ELISION, '').replace(CLITIC, '');
}

function isStopWord(word: string, folded: string): boolean {
  // With an accent it is another word: French "thé", German "Öl".
  if (ENGLISH_STOP_WORDS.has(folded)) return !ACRONYMS.has(word) && (word.length < 3 || isAscii(word));
  if (EUROPEAN_STOP_WORDS.has(folded)) return !CAPITALS.test(word);
  // French joins them: est-ce, avez-vous.
  const parts = folded.split('-');
  const isFunctionWord = (part: string): boolean => EUROPEAN_STOP_WORDS.has(part) || part === 'ce' || part === 't';
  return parts.length > 1 && word !== word.toUpperCase() && parts.every(isFunctionWord);
}

function numericTerms(folded: string, number: number | undefined): string[] | undefined {
  const version = VERSION.exec(folded)?.[1];
  if (version?.includes('.')) return versionTerms(version);
  if (number !== undefined) return [String(number)];
  if (version) return [version, folded];
  if (NOT_A_QUANTITY.test(folded)) return undefined;
  const [, amount = '', suffix = ''] = QUANTITY.exec(folded) ?? [];
  const value = numberNamed(amount);
  if (value === undefined) return undefined;
  if (/^(?:st|nd|rd|th)$/.test(suffix)) return [String(value)];
  if (suffix === 'k') return [String(Math.round(value * 1000)), folded];
  const unit = unitNamed(suffix);
  return unit === undefined ? undefined : [String(value), ...unitTerms(value, unit)];
}

/** 22.18.1 is also found as 22.18 and as 22. An address with four parts is only itself and its network. */
function versionTerms(version: string): string[] {
  const parts = version.split('.');
  const lengths = parts.length > 3 ? [3] : [2, 1];
  return [version, ...lengths.map((length) => parts.slice(0, length).join('.')).filter((prefix) => prefix !== '0')];
}

/** The whole first, then its parts: `getUserName`, `get_user_name` and `getusername` meet on the whole. */
function compoundTerms(word: string, folded: string, roots: string[]): string[] {
  if (/[+#]$/.test(word)) return [folded];
  const parts = (word.match(isAscii(word) ? ASCII_PART : PART) ?? []).map(fold);
  if (parts.length === 1) return partTerms(parts[0] as string, roots);
  const whole = parts.join('');
  const terms = LATIN.test(whole) && whole.length <= MAX_PART_LENGTH ? [stemEnglish(whole)] : [whole];
  if (isOpaque(word, parts)) return [whole, whole.slice(0, 7)];
  for (const part of parts) {
    if (!ENGLISH_STOP_WORDS.has(part) && !/^[a-z]$/.test(part)) terms.push(...partTerms(part, roots));
  }
  return terms;
}

/** A commit hash, a UUID or a key falls into many meaningless scraps. People quote its first seven characters. */
function isOpaque(word: string, parts: string[]): boolean {
  if (/^(?=.*\d)(?=.*[a-f])[\da-f]{7}[\da-f-]*$/i.test(word)) return true;
  return parts.length > 8 && word.length / parts.length < 3;
}

function partTerms(part: string, roots: string[]): string[] {
  if (part === '') return [];
  if (part.length > MAX_PART_LENGTH) return [part];
  if (/^\d/.test(part)) return part.includes('.') ? versionTerms(part) : [String(numberNamed(part) ?? part)];
  if (!LATIN.test(part)) return otherScriptTerms(part);
  const forms = latinForms(part);
  roots.push(...forms.roots);
  return [forms.stem];
}

/** Identifiers are seldom the same twice, but their parts are. */
const latinForms = cachedByWord((part) => ({
  stem: String(numberNamed(part) ?? stemEnglish(part)),
  roots: rootsOf(part),
}));
