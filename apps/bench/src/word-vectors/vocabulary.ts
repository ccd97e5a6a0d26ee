import { fold } from '../../../../packages/core/src/text/characters/fold.ts';
import { scanWords } from '../../../../packages/core/src/text/characters/scan.ts';
import { CONTINUES, findPieces, partsOf } from '../../../../packages/core/src/text/word-vectors/word-pieces.ts';

/** The teacher cuts words such as "gluten" into pieces that mean nothing. This many get rows of their own. */
const ADDED_WORDS = 4500;

export interface Vocabulary {
  pieces: string[];
  /** The places in `pieces` of all that a text is cut into. */
  cut(text: string): number[];
}

export function wordsOf(text: string): string[] {
  const words: string[] = [];
  scanWords(text, 0, text.length, (start, end) => words.push(fold(text.slice(start, end))));
  return words;
}

/** The teacher's Latin pieces, every word of `ownTexts`, and the words that most of `documents` use. */
export function chooseVocabulary(
  teacherPieces: readonly string[],
  ownTexts: readonly string[],
  documents: readonly string[],
): Vocabulary {
  const latin = teacherPieces.filter((piece) => /^(##)?[a-z0-9]+$/.test(piece));
  const known = new Set(latin.map((piece) => piece.replace('##', CONTINUES)));
  const unknownWords = (text: string): string[] =>
    [...new Set(wordsOf(text))].flatMap(partsOf).filter((part) => /^[a-z]/.test(part) && !known.has(part));

  const uses = new Map<string, number>();
  for (const document of documents) {
    for (const word of new Set(unknownWords(document))) uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const commonest = [...uses].sort(([, a], [, b]) => b - a).map(([word]) => word);
  const added = [...new Set([...ownTexts.flatMap(unknownWords), ...commonest])].slice(0, ADDED_WORDS);
  return vocabularyOf([...known, ...added].sort());
}

function vocabularyOf(pieces: string[]): Vocabulary {
  const places = new Map(pieces.map((piece, place) => [piece, place]));
  return {
    pieces,
    cut: (text) => wordsOf(text).flatMap((word) => findPieces(word, (piece) => places.get(piece))),
  };
}
