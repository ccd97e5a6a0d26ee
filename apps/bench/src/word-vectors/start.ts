import { CONTINUES } from '../../../../packages/core/src/text/word-vectors/word-pieces.ts';
import { DIMENSIONS } from '../../../../packages/core/src/text/word-vectors/word-vectors.ts';
import { centre, covarianceOf, project, scaled, strongestAxes, unit, type Vector } from './algebra.ts';
import type { Pieces } from './learner.ts';
import type { Teacher } from './teacher.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A sentence, and where the teacher puts it. */
export interface Lesson {
  pieces: Pieces;
  target: Vector;
}

/** One sentence in this many is enough to find the strongest directions. */
const AXIS_SAMPLE_STEP = 16;
/** 0 leaves the strongest directions to dominate, and 1 makes all alike. */
const WHITENING = 0.3;
/** Keeps a piece that no sentence uses from outweighing all the others. */
const ASSUMED_USES = 3;
/** Brings the rarest pieces' rows to a length of about 1. */
const RARITY_SCALE = 0.1;

/** Each row starts as the teacher's vector for that piece alone, longer for a rarer piece. */
export async function startFromTeacher(
  teacher: Teacher,
  vocabulary: Vocabulary,
  sentences: readonly string[],
): Promise<{ rows: Vector[]; lessons: Lesson[] }> {
  const sentenceVectors = await teacher.embed(sentences);
  const pieceVectors = await teacher.embed(
    vocabulary.pieces.map((piece) => (piece.startsWith(CONTINUES) ? piece.slice(1) : piece)),
  );
  centre(sentenceVectors);
  centre(pieceVectors);
  const axes = chooseAxes(sentenceVectors.filter((_, place) => place % AXIS_SAMPLE_STEP === 0));

  const lessons = sentenceVectors.map((vector, place) => ({
    pieces: vocabulary.cut(sentences[place] ?? ''),
    target: unit(project(vector, axes)),
  }));
  const uses = vocabulary.pieces.map(() => ASSUMED_USES);
  for (const { pieces } of lessons) {
    for (const piece of new Set(pieces)) uses[piece] = (uses[piece] ?? 0) + 1;
  }
  const rows = pieceVectors.map((vector, piece) => {
    const rarity = Math.log(lessons.length / (uses[piece] ?? 1));
    return scaled(unit(project(vector, axes)), RARITY_SCALE * rarity);
  });
  return { rows, lessons };
}

function chooseAxes(sample: readonly Vector[]): Vector[] {
  const axes = strongestAxes(sample, DIMENSIONS);
  const covariance = covarianceOf(sample.map((vector) => project(vector, axes)));
  return axes.map((axis, i) => scaled(axis, (covariance[i]?.[i] ?? 1) ** (-WHITENING / 2)));
}
