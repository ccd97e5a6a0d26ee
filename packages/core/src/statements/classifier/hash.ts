/** Hashes have 30 bits, so that they are small integers to the engine and cheap as map keys. */
const MASK = 0x3fffffff;

export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash ^ (hash >>> 15)) & MASK;
}

/** The hash of `first` followed by `second`. */
export function hashPair(first: number, second: number): number {
  const hash = Math.imul(Math.imul(first, 0x9e3779b1) ^ (first >>> 13) ^ second, 0x85ebca6b);
  return (hash ^ (hash >>> 15)) & MASK;
}
