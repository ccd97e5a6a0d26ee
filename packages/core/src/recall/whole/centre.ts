import { MEANING_LENGTH } from '../../text/meaning.ts';
import { DIMENSIONS } from '../../text/word-vectors/word-vectors.ts';
import type { Candidate } from '../candidates/candidate.ts';

/** For each message, its cosine with the weighted sum of all the others. It is 0 where there is no vector. */
export function nearnessToOthers(candidates: readonly Candidate[], weights: readonly number[]): number[] {
  const meanings = candidates.map(({ analysis }) => (analysis.parts > 0 ? analysis.meaning(0) : undefined));
  const centre = new Float64Array(DIMENSIONS);
  for (const [at, meaning] of meanings.entries()) {
    const weight = weights[at] as number;
    for (let i = 0; meaning && i < DIMENSIONS; i++) centre[i] = (centre[i] as number) + weight * (meaning[i] as number);
  }
  return meanings.map((meaning, at) => {
    const weight = weights[at] as number;
    let [dot, squares] = [0, 1e-9];
    for (let i = 0; meaning && i < DIMENSIONS; i++) {
      const others = (centre[i] as number) - weight * (meaning[i] as number);
      dot += others * (meaning[i] as number);
      squares += others * others;
    }
    return dot / MEANING_LENGTH / Math.sqrt(squares);
  });
}
