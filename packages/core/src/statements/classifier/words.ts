import { isOneOff } from '../../language/text/word-cache.ts';
import { hashText } from './hash.ts';
import { CONTENT_WORDS, GRAMMAR_WORDS } from './lexicon.ts';

type Shape = 'digits' | 'year' | 'ordinal' | 'clock' | 'date' | 'version' | 'measure' | 'code' | 'name';
type Ending = '-ing' | '-ed' | '-ly' | '-s' | 'other';
export type WordClass = keyof typeof GRAMMAR_WORDS | keyof typeof CONTENT_WORDS | Shape | Ending;

/** What the classifier knows of one spelling. */
export interface Word {
  spelling: string;
  /** In lower case, without apostrophes. */
  text: string;
  kind: WordClass;
  isGrammar: boolean;
  textHash: number;
  stemHash: number;
  kindHash: number;
  /** The word itself if it is grammar, else its kind: "my <kin> is <health>". */
  patternHash: number;
}

export interface Token {
  word: Word;
  start: number;
  end: number;
}

const CACHE_SLOTS = 1 << 16;
/** The rest of a longer run, such as a hash or an encoded file, says nothing more. */
const LONGEST_WORD = 40;
const APOSTROPHES = /['’]/g;

const kinds = new Map<string, WordClass>();
for (const [kind, words] of Object.entries({ ...GRAMMAR_WORDS, ...CONTENT_WORDS })) {
  for (const word of words.split(/\s+/)) if (!kinds.has(word)) kinds.set(word, kind as WordClass);
}

const SHAPES: readonly (readonly [Shape, RegExp])[] = [
  ['year', /^(?:19|20)\d\d$/],
  ['digits', /^\d+$/],
  ['ordinal', /^\d+(?:st|nd|rd|th)$/],
  ['clock', /^\d\d?(?:(?:[:.]\d\d)?[ap]m|:\d\d)$/],
  ['date', /^(?:\d{4}-\d\d-\d\d|\d\d?\/\d\d?(?:\/\d+)?)$/],
  ['version', /^(?:v\d+|v?\d+(?:\.[\dx]+)+)$/],
  ['measure', /^\d[\d.]*[a-z]+$/],
  ['code', /[\d_./:@]/],
];

function stemOf(text: string): string {
  if (text.length <= 3) return text;
  return text.replace(/(?<=.{3})(?:ations?|ences?|ing|ed|(?<!s)s)$/, '').replace(/(?<=.{3})e$|(?<=..(.))\1$/, '');
}

function kindOf(spelling: string, text: string): WordClass {
  const listed = kinds.get(text) ?? (text.endsWith('s') ? contentKind(text.slice(0, -1)) : undefined);
  if (listed !== undefined) return listed;
  const shape = SHAPES.find(([, pattern]) => pattern.test(text));
  if (shape !== undefined) return shape[0];
  if (/^E[A-Z]{5,}$|.(?:Error|Exception)$/.test(spelling)) return 'error';
  if (/[a-z][A-Z]/.test(spelling)) return 'code';
  if (text.endsWith('ing')) return '-ing';
  if (text.endsWith('ed')) return '-ed';
  if (text.endsWith('ly')) return '-ly';
  if (/^\p{Lu}/u.test(spelling)) return 'name';
  return /[^s]s$/.test(text) ? '-s' : 'other';
}

/** The kind that a word keeps with an "s" on its end. "Moves" is no order, and "shes" is listed. */
function contentKind(text: string): WordClass | undefined {
  const kind = kinds.get(text);
  return kind === undefined || kind === 'order' || kind in GRAMMAR_WORDS ? undefined : kind;
}

/** Each spelling has one slot, which it takes from whatever was there. */
const cache = new Array<Word | undefined>(CACHE_SLOTS).fill(undefined);

function describe(spelling: string): Word {
  const text = spelling.toLowerCase().replace(APOSTROPHES, '');
  // Without its apostrophe "we're" would pass for "were".
  const kind = /^we['’](?:re|ll)$/i.test(spelling) ? 'us' : kindOf(spelling, text);
  const isGrammar = kind in GRAMMAR_WORDS;
  const kindHash = hashText(`<${kind}>`);
  const textHash = hashText(text);
  const stemHash = isGrammar ? textHash : hashText(stemOf(text));
  return {
    spelling,
    text,
    kind,
    isGrammar,
    textHash,
    stemHash,
    kindHash,
    patternHash: isGrammar ? textHash : kindHash,
  };
}

function wordAt(text: string, start: number, end: number): Word {
  let hash = 0;
  for (let i = start; i < end; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  const slot = (hash ^ (hash >>> 16)) & (CACHE_SLOTS - 1);
  const cached = cache[slot];
  if (cached !== undefined && isSpelled(cached.spelling, text, start, end)) return cached;
  const spelling = text.slice(start, end);
  if (isOneOff(spelling)) return describe(spelling);
  // A slice would keep the whole of its message alive for as long as it is cached.
  const word = describe([...spelling].join(''));
  cache[slot] = word;
  return word;
}

function isSpelled(spelling: string, text: string, start: number, end: number): boolean {
  if (spelling.length !== end - start) return false;
  for (let i = start; i < end; i++) if (spelling.charCodeAt(i - start) !== text.charCodeAt(i)) return false;
  return true;
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** Letters of alphabets count; punctuation, symbols and scripts written without spaces do not. */
function isWordCharacter(code: number): boolean {
  if (code < 128) return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || isDigit(code) || code === 95;
  return code >= 0xc0 && code < 0x2000 && code !== 0xd7 && code !== 0xf7;
}

/** Whether the mark at `at` lies inside a word, as in "don't", "src/app.ts", "9:30" and "2026-03-02". */
function joinsWord(text: string, at: number, end: number): boolean {
  if (at + 1 >= end || !isWordCharacter(text.charCodeAt(at + 1))) return false;
  const mark = text[at];
  if (mark === '-') return isDigit(text.charCodeAt(at - 1)) && isDigit(text.charCodeAt(at + 1));
  return mark === "'" || mark === '’' || mark === '.' || mark === '/' || mark === ':' || mark === '@';
}

export function tokensOf(text: string, from: number, to: number): Token[] {
  const tokens: Token[] = [];
  for (let start = from; start < to; start++) {
    if (!isWordCharacter(text.charCodeAt(start))) continue;
    let end = start + 1;
    while (
      end < to &&
      (isWordCharacter(text.charCodeAt(end)) || (text.charCodeAt(end) !== 32 && joinsWord(text, end, to)))
    )
      end++;
    tokens.push({ word: wordAt(text, start, Math.min(end, start + LONGEST_WORD)), start, end });
    start = end;
  }
  return tokens;
}
