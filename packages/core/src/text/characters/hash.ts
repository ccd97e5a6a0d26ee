/** A signed 32-bit hash of exactly this text. Stored indexes depend on it. */
export function hashTerm(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash ^ text.length, 0x85ebca6b);
  return hash ^ (hash >>> 13);
}

/** Features have 30 bits, so that they are small integers to the engine and cheap as map keys. */
const FEATURE_MASK = 0x3fffffff;

/** Names a feature of a fitted model. */
export function hashText(text: string): number {
  return hashTerm(text) & FEATURE_MASK;
}

/** The feature of `first` followed by `second`. */
export function hashPair(first: number, second: number): number {
  const hash = Math.imul(Math.imul(first, 0x9e3779b1) ^ (first >>> 13) ^ second, 0x85ebca6b);
  return (hash ^ (hash >>> 15)) & FEATURE_MASK;
}
