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

const RECENT_SLOTS = 1 << 14;

/** The same for `text.slice(start, end)`. A word met lately is found without cutting it out, which is most of the cost. */
export function cachedBySpan<Value>(
  compute: (word: string) => Value,
): (text: string, start: number, end: number) => Value {
  const entryOf = (word: string): { word: string; value: Value } => ({ word, value: compute(word) });
  const cached = cachedByWord(entryOf);
  const recent = new Array<{ word: string; value: Value } | undefined>(RECENT_SLOTS);
  return (text, start, end) => {
    if (end - start > MAX_KEY_LENGTH) return compute(text.slice(start, end));
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    const slot = (hash ^ (hash >>> 15)) & (RECENT_SLOTS - 1);
    let entry = recent[slot];
    if (entry?.word.length !== end - start || !isAt(entry.word, text, start)) {
      const word = text.slice(start, end);
      entry = isOneOff(word) ? entryOf(copyOf(word)) : cached(word);
      recent[slot] = entry;
    }
    return entry.value;
  };
}

/** An id or a hash seldom comes in a second message, and keeping it would only push real words out. */
function isOneOff(word: string): boolean {
  return word.length > 4 && /\d/.test(word);
}

function isAt(word: string, text: string, start: number): boolean {
  for (let i = 0; i < word.length; i++) if (word.charCodeAt(i) !== text.charCodeAt(start + i)) return false;
  return true;
}
