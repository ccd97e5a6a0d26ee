/** A byte-pair vocabulary in three typed arrays: about 5 MB, where a Map of its 200,000 tokens takes forty times that. */
export interface Vocabulary {
  /** The rank of the token spelt `bytes[start..end)`, or -1 if there is none. */
  rankOf(bytes: Uint8Array, start: number, end: number): number;
}

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const SPACE = 0x20;
const PADDING = 0x3d;
const SLOT_BITS = 19;
const SLOT_MASK = (1 << SLOT_BITS) - 1;
const HEADER = '! 0 ';

/** Reads js-tiktoken's `bpe_ranks`: a header, then each token in base64, in order of rank, with spaces between. */
export function readVocabulary(ranks: string): Vocabulary {
  if (!ranks.startsWith(HEADER) || ranks.trimEnd().includes('\n')) {
    throw new Error('The installed js-tiktoken stores its ranks in an unknown format.');
  }
  const { spellings, ends } = decodeTokens(Buffer.from(`${ranks.slice(HEADER.length).trimEnd()} `, 'latin1'));
  // Open addressing. A slot holds a rank plus one, so that zero means free.
  const slots = new Int32Array(SLOT_MASK + 1);
  for (let entry = 1; entry < ends.length; entry++) {
    let slot = slotOf(spellings, ends[entry - 1] as number, ends[entry] as number);
    while (slots[slot] !== 0) slot = (slot + 1) & SLOT_MASK;
    slots[slot] = entry;
  }

  return {
    rankOf(bytes, start, end): number {
      const length = end - start;
      for (let slot = slotOf(bytes, start, end); slots[slot] !== 0; slot = (slot + 1) & SLOT_MASK) {
        const entry = slots[slot] as number;
        const from = ends[entry - 1] as number;
        if ((ends[entry] as number) - from !== length) continue;
        let same = 0;
        while (same < length && spellings[from + same] === bytes[start + same]) same++;
        if (same === length) return entry - 1;
      }
      return -1;
    },
  };
}

/** The token of rank `r` is `spellings[ends[r]..ends[r + 1])`. */
function decodeTokens(encoded: Uint8Array): { spellings: Uint8Array; ends: Uint32Array } {
  const sextets = new Uint8Array(128);
  for (let value = 0; value < BASE64.length; value++) sextets[BASE64.charCodeAt(value)] = value;
  const spellings = new Uint8Array(Math.ceil(encoded.length * 0.75));
  // The shortest token takes four characters and a space.
  const ends = new Uint32Array(Math.ceil(encoded.length / 5) + 1);
  let tokens = 0;
  let written = 0;
  let pending = 0;
  let pendingBits = 0;
  for (let at = 0; at < encoded.length; at++) {
    const code = encoded[at] as number;
    if (code === SPACE) {
      ends[++tokens] = written;
      pendingBits = 0;
    } else if (code !== PADDING) {
      pending = (pending << 6) | (sextets[code] as number);
      pendingBits += 6;
      if (pendingBits >= 8) {
        pendingBits -= 8;
        spellings[written++] = pending >> pendingBits;
      }
    }
  }
  return { spellings, ends: ends.subarray(0, tokens + 1) };
}

function slotOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 1;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ (bytes[at] as number), 0x9e3779b1);
  return hash >>> (32 - SLOT_BITS);
}
