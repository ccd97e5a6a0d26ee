import { cachedBySpan } from '../characters/word-cache.ts';
import { countMerged } from './byte-pairs.ts';
import { readVocabulary } from './vocabulary.ts';

export type TokenCounter = (text: string) => number;

const SPACE = 0x20;
const APOSTROPHE = 0x27;
const SHORT_PIECE = 32;
/** A longer unbroken run would overflow the stack of the regular expression engine, so it is counted in parts. */
const LONGEST_RUN = 2 ** 18;
/** Added for each such cut, which may shift the merges on either side of it. */
const CUT_MARGIN = 16;

let loading: Promise<TokenCounter> | undefined;

/**
 * Counts o200k tokens exactly, or slightly high for an unbroken run of over 262,144 characters. Special tokens such as
 * `<|endoftext|>` count as the plain text they are.
 */
export function loadTokenCounter(): Promise<TokenCounter> {
  loading ??= import('js-tiktoken/ranks/o200k_base').then(({ default: encoding }) =>
    createCounter(encoding.pat_str, encoding.bpe_ranks),
  );
  return loading;
}

function createCounter(piecePattern: string, ranks: string): TokenCounter {
  const vocabulary = readVocabulary(ranks);
  const anyPiece = new RegExp(piecePattern, 'uy');
  const boundedPiece = new RegExp(
    piecePattern.replaceAll('*', `{0,${LONGEST_RUN}}`).replaceAll('+', `{1,${LONGEST_RUN}}`),
    'uy',
  );
  const countPiece = cachedBySpan((text) => countMerged(Buffer.from(text), vocabulary));

  // Merges never cross a piece, so the sum over pieces is exact.
  return (text) => {
    const piece = text.length > LONGEST_RUN ? boundedPiece : anyPiece;
    let tokens = 0;
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = endOfPlainWord(text, start);
      if (end === start) {
        piece.lastIndex = start;
        end = piece.test(text) ? piece.lastIndex : text.length;
      }
      tokens += countPiece(text, start, end);
      if (end - start >= LONGEST_RUN) tokens += CUT_MARGIN;
    }
    return tokens;
  };
}

/** The end of a space and lower-case ASCII letters that are surely a whole piece, or `start`. Most pieces are such. */
function endOfPlainWord(text: string, start: number): number {
  if (text.charCodeAt(start) !== SPACE) return start;
  const limit = Math.min(text.length, start + SHORT_PIECE);
  for (let at = start + 1; at < limit; at++) {
    const code = text.charCodeAt(at);
    if (code >= 0x61 && code <= 0x7a) continue;
    return at > start + 1 && code < 0x80 && code !== APOSTROPHE ? at : start;
  }
  return start;
}
