const NOT_ASCII = /[^\0-\x7f]/;
/** Accents, Hebrew points and Arabic vowel signs, which people often leave out. Indic vowel signs are letters. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0670|\u093c|[\ufe00-\ufe0f]|\u0640|\p{Cf}/gu;
const LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
  ى: 'ي',
  ی: 'ي',
  ک: 'ك',
  ة: 'ه',
  ٱ: 'ا',
  '\u0901': '\u0902',
  '’': "'",
  ʼ: "'",
};
const VARIANT_LETTERS = new RegExp(Object.keys(LETTERS).join('|'), 'g');
const NATIVE_DIGITS = /[٠-٩۰-۹०-९]/g;

export function isAscii(text: string): boolean {
  return !NOT_ASCII.test(text);
}

/** One spelling for all the ways a word is typed: any case, with or without accents, in full-width letters. */
export function fold(word: string): string {
  if (isAscii(word)) return word.toLowerCase();
  return (
    word
      .normalize('NFKD')
      .toLowerCase()
      // Russian endings tell й from и.
      .replaceAll('и\u0306', 'й')
      .replace(OPTIONAL_MARKS, '')
      .replace(VARIANT_LETTERS, (letter) => LETTERS[letter] ?? letter)
      .replace(NATIVE_DIGITS, asciiDigit)
  );
}

function asciiDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return String(code >= 0x966 ? code - 0x966 : code & 0xf);
}

/** The words of a list written with white space between them. */
export function listOf(words: string): string[] {
  return words.trim().split(/\s+/);
}

export function setOf(words: string): ReadonlySet<string> {
  return new Set(listOf(words));
}

export function isCapitalised(word: string): boolean {
  const first = word.charAt(0);
  return first !== first.toLowerCase();
}
