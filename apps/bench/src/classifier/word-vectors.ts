import { TABLE } from '../../../../packages/core/src/text/word-vectors/table.generated.ts';
import { DIMENSIONS, readTable } from '../../../../packages/core/src/text/word-vectors/word-vectors.ts';

/**
 * The direction of each whole word in core's table. The fit turns these into weights of the words'
 * own, so classifying needs neither the table nor a sum of vectors.
 */
export function wordDirections(): Map<string, Float32Array> {
  const vectors = readTable(TABLE);
  const pieces = TABLE.split(' ').map((entry) => entry.slice(0, -(1 + DIMENSIONS)));
  const words = pieces.filter((piece) => /^[a-z]{2,}$/.test(piece));
  return new Map(
    words.map((word) => {
      const vector = vectors.vectorOf(word) ?? [];
      const length = Math.hypot(...vector) || 1;
      return [word, Float32Array.from(vector, (part) => part / length)];
    }),
  );
}
