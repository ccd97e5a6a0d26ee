import { dot } from '../weights/softmax.ts';
import { addScaled, lengthOf, scaled, type Vector } from './algebra.ts';

/** A text, as the places of its pieces' rows. */
export type Pieces = readonly number[];

export interface LearnerSettings {
  rate: number;
  /** Damps a row's first steps, so that one sentence cannot carry a rare word away. */
  caution: number;
  /** How sharply `pullTogether` tells a text's partner from the rest. */
  sharpness: number;
}

interface Sum {
  pieces: Pieces;
  direction: Vector;
  length: number;
}

export function sumOf(rows: readonly Vector[], pieces: Pieces): Vector {
  const sum = new Float32Array(rows[0]?.length ?? 0);
  for (const piece of pieces) addScaled(sum, rows[piece] as Vector, 1);
  return sum;
}

/** Moves rows, in place, by gradient steps on the directions of their sums (Adagrad, by row). */
export class Learner {
  readonly #rows: readonly Vector[];
  readonly #settings: LearnerSettings;
  readonly #squaredGradients: Float64Array;

  constructor(rows: readonly Vector[], settings: LearnerSettings) {
    this.#rows = rows;
    this.#settings = settings;
    this.#squaredGradients = new Float64Array(rows.length).fill(settings.caution);
  }

  /** Turns a text toward a vector. */
  imitate(pieces: Pieces, target: Vector): void {
    this.#turn(this.#sum(pieces), target, 1);
  }

  /** Turns the two texts of each pair toward each other, and away from the other pairs' texts. */
  pullTogether(pairs: readonly (readonly [Pieces, Pieces])[], weight: number): void {
    const firsts = pairs.map(([first]) => this.#sum(first));
    const seconds = pairs.map(([, second]) => this.#sum(second));
    const pullsOnSeconds = seconds.map(({ direction }) => new Float32Array(direction.length));
    for (const [place, first] of firsts.entries()) {
      const odds = seconds.map(({ direction }) => Math.exp(this.#settings.sharpness * dot(first.direction, direction)));
      const total = odds.reduce((sum, value) => sum + value);
      const pull = new Float32Array(first.direction.length);
      for (let other = 0; other < seconds.length; other++) {
        const error = Number(other === place) - (odds[other] as number) / total;
        addScaled(pull, (seconds[other] as Sum).direction, error);
        addScaled(pullsOnSeconds[other] as Vector, first.direction, error);
      }
      this.#turn(first, pull, weight);
    }
    for (const [place, second] of seconds.entries()) this.#turn(second, pullsOnSeconds[place] as Vector, weight);
  }

  #sum(pieces: Pieces): Sum {
    const sum = sumOf(this.#rows, pieces);
    const length = lengthOf(sum) || 1;
    return { pieces, direction: scaled(sum, 1 / length), length };
  }

  #turn({ pieces, direction, length }: Sum, toward: Vector, weight: number): void {
    // Only the part across the present direction turns it.
    const gradient = scaled(toward, weight / length);
    addScaled(gradient, direction, -dot(gradient, direction));
    const squared = dot(gradient, gradient);
    for (const piece of pieces) {
      const total = (this.#squaredGradients[piece] as number) + squared;
      this.#squaredGradients[piece] = total;
      addScaled(this.#rows[piece] as Vector, gradient, this.#settings.rate / Math.sqrt(total));
    }
  }
}
