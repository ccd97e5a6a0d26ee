import type { FeatureSink } from '../statements/classifier/features.ts';
import type { Sentence } from '../text/reading.ts';
import { spanOfAll } from './paragraphs.ts';

const [BIAS, LENGTH, SENTENCE_START, CODE, NUMBER] = [1, 2, 3, 4, 5];
/** A long paragraph has more of every word, so each counts for less: by this power of their number. */
const DAMPING = 0.3;

const pairOf = (first: number, second: number): number => Math.imul(first ^ 0x5bd1e995, 0x01000193) + second;

/** A paragraph's words and pairs of words. Names from code all count as one, since they tell only whose project it is. */
export function emitParagraph(sentences: readonly Sentence[], emit: FeatureSink): void {
  const features = new Set<number>();
  for (const { words } of sentences) {
    let previous = SENTENCE_START;
    for (const { spelling } of words) {
      const own = spelling.wordClass === 'code' ? CODE : spelling.number === undefined ? spelling.stemHash : NUMBER;
      features
        .add(own)
        .add(pairOf(previous, own) | 0)
        .add(spelling.classHash);
      previous = own;
    }
  }
  const { start, end } = spanOfAll(sentences);
  emit(BIAS, 1);
  emit(pairOf(LENGTH, Math.round(Math.log2(1 + end - start))) | 0, 1);
  const value = features.size ** -DAMPING;
  for (const feature of features) emit(feature, value);
}
