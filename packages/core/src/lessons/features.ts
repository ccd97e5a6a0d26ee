import type { Span } from '../base/spans.ts';
import type { FeatureSink } from '../statements/classifier/features.ts';
import { hashPair } from '../text/characters/hash.ts';
import { MEANING_LENGTH, meaningOf } from '../text/meaning.ts';
import type { WordVectors } from '../text/word-vectors/word-vectors.ts';
import type { Word } from '../text/words.ts';
import { spanOfAll } from './paragraphs.ts';

const [BIAS, LENGTH, SENTENCE_START, CODE, NUMBER, MEANING] = [1, 2, 3, 4, 5, 6];
/** A long paragraph has more of every word, so each counts for less: by this power of their number. */
const DAMPING = 0.3;

/** A paragraph's meaning, words and pairs of words. Names from code count as one, since they tell only whose it is. */
export function emitParagraph(
  sentences: readonly (Span & { words: readonly Word[] })[],
  vectors: WordVectors | undefined,
  emit: FeatureSink,
): void {
  const features = new Set<number>();
  for (const { words } of sentences) {
    let previous = SENTENCE_START;
    for (const { spelling } of words) {
      const own = spelling.wordClass === 'code' ? CODE : spelling.number === undefined ? spelling.stemHash : NUMBER;
      features.add(own).add(hashPair(previous, own)).add(spelling.classHash);
      previous = own;
    }
  }
  const { start, end } = spanOfAll(sentences);
  emit(BIAS, 1);
  emit(hashPair(LENGTH, Math.round(Math.log2(1 + end - start))), 1);
  const value = features.size ** -DAMPING;
  for (const feature of features) emit(feature, value);
  if (!vectors) return;
  const words = sentences.flatMap((sentence) => sentence.words);
  meaningOf(words, vectors)?.forEach((size, dimension) => {
    emit(MEANING + dimension, size / MEANING_LENGTH);
  });
}
