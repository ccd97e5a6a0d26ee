const MAX_ENTRIES = 50_000;
const MAX_KEY_LENGTH = 48;

/** Remembers what `compute` gave for short strings. When full it starts afresh: the common words return at once. */
export function cachedByWord<Value>(compute: (word: string) => Value): (word: string) => Value {
  const cache = new Map<string, Value>();
  return (word) => {
    if (word.length > MAX_KEY_LENGTH) return compute(word);
    const known = cache.get(word);
    if (known !== undefined) return known;
    const copy = copyOf(word);
    const value = compute(copy);
    if (cache.size >= MAX_ENTRIES) cache.clear();
    cache.set(copy, value);
    return value;
  };
}

/** A slice keeps the whole text it was cut from alive, so a cache holds a copy. */
const copyOf = (word: string): string => ` ${word}`.slice(1);

const SLOT_BITS = 14;
const RECENT_SLOTS = 1 << SLOT_BITS;
/** A short ASCII word is its own key: seven bits a letter, four letters a number. */
const LETTERS_PER_KEY = 4;
const KEYS = 3;
const NO_KEY = -1;

/** The same for `text.slice(start, end)`. A word met lately is found without cutting it out, which is most of the cost. */
export function cachedBySpan<Value>(
  compute: (word: string) => Value,
): (text: string, start: number, end: number) => Value {
  const cached = cachedByWord(compute);
  const lookUp = (word: string): Value => (isOneOff(word) ? compute(copyOf(word)) : cached(word));
  const keys = new Int32Array(KEYS * RECENT_SLOTS).fill(NO_KEY);
  const values = new Array<Value>(RECENT_SLOTS);
  return (text, start, end) => {
    const first = keyOf(text, start, end);
    const second = keyOf(text, start + LETTERS_PER_KEY, end);
    const third = keyOf(text, start + 2 * LETTERS_PER_KEY, end);
    if (end - start > KEYS * LETTERS_PER_KEY || (first | second | third) < 0) return lookUp(text.slice(start, end));
    const mixed = first ^ Math.imul(second ^ Math.imul(third, 0x85ebca6b), 0x85ebca6b);
    const slot = Math.imul(mixed, 0x9e3779b1) >>> (32 - SLOT_BITS);
    const at = KEYS * slot;
    if (keys[at] !== first || keys[at + 1] !== second || keys[at + 2] !== third) {
      values[slot] = lookUp(text.slice(start, end));
      keys[at] = first;
      keys[at + 1] = second;
      keys[at + 2] = third;
    }
    return values[slot] as Value;
  };
}

/** For the letters from `start` on. 0 where there are none. */
function keyOf(text: string, start: number, end: number): number {
  let key = 0;
  for (let at = start, last = Math.min(end, start + LETTERS_PER_KEY); at < last; at++) {
    const code = text.charCodeAt(at);
    if (code === 0 || code > 0x7f) return NO_KEY;
    key = (key << 7) | code;
  }
  return key;
}

/** An id or a hash seldom comes in a second message, and keeping it would only push real words out. */
function isOneOff(word: string): boolean {
  return word.length > 4 && /\d/.test(word);
}
