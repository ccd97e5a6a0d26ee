import { fold, isAscii, isCapitalised } from './characters/fold.ts';
import { hashTerm, hashText } from './characters/hash.ts';
import { cachedByWord } from './characters/word-cache.ts';
import type { Unit } from './english/numbers.ts';
import { numberNamed, unitNamed } from './english/numbers.ts';
import { ENGLISH_STOP_WORDS, stemEnglish } from './english/stems.ts';
import { TRAIT_OF_WORD } from './english/traits.ts';
import type { WordClass } from './english/word-classes.ts';
import { classOf, isGrammarClass } from './english/word-classes.ts';
import { AMBIGUOUS_STOP_WORDS, EUROPEAN_STOP_WORDS, rootsOf, SHARED_STOP_WORDS } from './scripts/european.ts';
import { otherScriptTerms } from './scripts/other-scripts.ts';
import type { Entry, Sense } from './word-vectors/sense.ts';

/** All that can be known of a word without its neighbours. Shared by every use of the word, so never changed. */
export interface Spelling {
  /** In lower case and without accents. */
  folded: string;
  /** The same without apostrophes, as the English lists spell it. */
  text: string;
  wordClass: WordClass;
  isGrammar: boolean;
  isCapitalised: boolean;
  /** Bits of `Trait`. */
  traits: number;
  /** For fitted models: hashes of `text`, of the stem and of the class. A stop word is its own stem. */
  textHash: number;
  stemHash: number;
  classHash: number;
  terms: number[];
  /** `terms` and the word's roots, for text that is not plainly English. */
  withRoots: number[];
  /** Set for a function word: the language it points to, or `either` when English uses it as a content word. */
  marks: 'english' | 'european' | 'either' | undefined;
  /** The number that it is, or that it starts with, as "2h" and "5k" do. */
  number: number | undefined;
  /** A number in letters, which may go on in the next word. */
  isSpelt: boolean;
  /** The unit that follows its own number, or that it names should it follow one. */
  unit: Unit | undefined;
  /** A word can stand whole inside it and yet have no term, as `RepoRoot` does in `paths.RepoRoot`. */
  hidesWords: boolean;
  /** What the word vectors hold and tell of it. Only these two are set later, when they are first needed. */
  entry: Entry | undefined;
  sense: Sense | undefined;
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
const HYPHENATED = /^[A-Za-z][a-z]*(?:-[A-Za-z][a-z]+){1,7}$/;
const CAPITALS = /^[A-Z]{2,3}$/;
/** Function words that in capitals are usually names. */
const ACRONYMS = new Set(['US', 'WHO']);
/** Numbers with their dots, `HTTP` in `HTTPServer`, `URLs`, and words in any case. */
const ASCII_PART = /\d+(?:\.\d+)*|[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
const PART = /\p{Nd}+(?:\.\p{Nd}+)*|(?:\p{Lu}\p{M}*)+(?![\p{Ll}\p{M}])|\p{Lu}?[^\p{Lu}\p{Nd}\p{P}]+/gu;

const classHash = cachedByWord((wordClass) => hashText(`<${wordClass}>`));

export function spellingOf(typed: string): Spelling {
  const word = withoutClitics(DOTTED_INITIALS.test(typed) ? typed.replaceAll('.', '') : typed);
  const bare = fold(word);
  const folded = word === typed ? bare : fold(typed);
  const text = folded.replaceAll("'", '');
  const wordClass = classOf(typed, text);
  const amount = amountIn(bare);
  const textHash = hashText(text);
  const spelling: Spelling = {
    folded,
    text,
    wordClass,
    isGrammar: isGrammarClass(wordClass),
    isCapitalised: isCapitalised(typed),
    traits: TRAIT_OF_WORD.get(bare) ?? 0,
    textHash,
    stemHash: textHash,
    classHash: classHash(wordClass),
    terms: [],
    withRoots: [],
    marks: undefined,
    number: amount?.number,
    isSpelt: amount?.suffix === '' && !/^\d/.test(bare),
    unit: unitNamed(amount?.suffix || bare),
    hidesWords: /[^\p{L}\p{N}\p{M}]/u.test(word) && !HYPHENATED.test(word),
    entry: undefined,
    sense: undefined,
  };
  if (isStopWord(word, bare)) {
    if (!ENGLISH_STOP_WORDS.has(bare)) spelling.marks = 'european';
    else if (!SHARED_STOP_WORDS.has(bare)) spelling.marks = 'english';
    return spelling;
  }
  if (AMBIGUOUS_STOP_WORDS.has(bare) && !CAPITALS.test(word)) spelling.marks = 'either';
  const roots: string[] = [];
  const terms = numericTerms(bare, amount) ?? compoundTerms(word, bare, roots);
  spelling.withRoots = hashAll([...terms, ...roots]);
  spelling.terms = isAscii(word) ? hashAll(terms) : spelling.withRoots;
  if (!spelling.isGrammar && terms[0] !== undefined) spelling.stemHash = hashText(terms[0]);
  return spelling;
}

/** The hash of the word itself if it is grammar, else of its class. */
export function patternOf({ isGrammar, textHash, classHash }: Spelling): number {
  return isGrammar ? textHash : classHash;
}

/** The same spelling as a part of something longer: the 30 of 9:30 is a clock time, and the src of src/app is code. */
export function asPartOf(spelling: Spelling, wordClass: WordClass): Spelling {
  return { ...spelling, wordClass, isGrammar: false, classHash: classHash(wordClass) };
}

/** A quantity's unit, and the quantity as a whole: "2h" matches "120 minutes" better than any 2 and any hour. */
export function unitTerms(number: number, { name, measure, size }: Unit): string[] {
  return [stemEnglish(name), `${Number((number * size).toPrecision(12))} ${measure}`];
}

/** A number, and the letters that are joined to it. */
interface Amount {
  number: number;
  suffix: string;
}

const ORDINAL_SUFFIX = /^(?:st|nd|rd|th)$/;

function amountIn(word: string): Amount | undefined {
  const whole = numberNamed(word);
  if (whole !== undefined) return { number: whole, suffix: '' };
  const [, written = '', suffix = ''] = QUANTITY.exec(word) ?? [];
  const number = numberNamed(written);
  if (number === undefined || NOT_A_QUANTITY.test(word)) return undefined;
  if (suffix === 'k') return { number: Math.round(number * 1000), suffix };
  return unitNamed(suffix) || ORDINAL_SUFFIX.test(suffix) ? { number, suffix } : undefined;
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

function numericTerms(folded: string, amount: Amount | undefined): string[] | undefined {
  const version = VERSION.exec(folded)?.[1];
  if (version?.includes('.')) return versionTerms(version);
  if (!amount) return version ? [version, folded] : undefined;
  const { number, suffix } = amount;
  if (suffix === 'k') return [String(number), folded];
  const unit = unitNamed(suffix);
  return unit ? [String(number), ...unitTerms(number, unit)] : [String(number)];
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
