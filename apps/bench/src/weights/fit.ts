import { modelWith } from '../../../../packages/core/src/retrieval/ranking/rank.ts';
import { FITTED_SIGNALS } from '../../../../packages/core/src/retrieval/signals/all.ts';
import { mean } from '../datasets/evidence.ts';
import { type Case, FOLDS, recallOf } from './cases.ts';
import { type Example, fitSoftmax } from './softmax.ts';

export type Weights = Record<string, number>;

/** Held-out recall is flat from 1 to 4; the higher end shares weight among like signals, which travels better. */
const PENALTY = 3;

/** Fits every signal but those of the groups in `without`. */
export class Fitter {
  readonly #cases: readonly Case[];
  readonly #names: string[];
  readonly #examples: Map<Case, Example>;
  readonly #fitted: Float64Array;

  constructor(cases: readonly Case[], without: readonly string[] = []) {
    const signals = Object.entries(FITTED_SIGNALS).flatMap(([group, own]) =>
      without.includes(group) ? [] : Object.entries(own),
    );
    const sizes = new Map([...Map.groupBy(cases, (each) => each.dataset)].map(([name, own]) => [name, own.length]));
    const toExample = ({ candidates, comparison, material, question, dataset }: Case): Example => {
      // Halfway between an equal say for each question and an equal say for each data set.
      const share = Math.sqrt(Math.max(...sizes.values()) / (sizes.get(dataset) ?? 1)) / question.evidence.length;
      return {
        rows: candidates.map(
          (candidate) => new Float64Array(signals.map(([, signal]) => signal(candidate, comparison))),
        ),
        targets: candidates.map(({ outline }) =>
          question.evidence.includes(material.rows.get(outline.seq)?.id ?? '') ? share : 0,
        ),
      };
    };
    this.#cases = cases;
    this.#names = signals.map(([name]) => name);
    this.#examples = new Map(cases.map((each) => [each, toExample(each)]));
    this.#fitted = fitSoftmax([...this.#examples.values()], PENALTY, new Float64Array(signals.length));
  }

  /** Fitted on all the cases, or on those that pass `include`. The loss is convex, so the start leaves no trace. */
  weights(include?: (each: Case) => boolean): Weights {
    const examples = [...this.#examples].flatMap(([each, example]) => (include?.(each) ? example : []));
    const values = include ? fitSoftmax(examples, PENALTY, this.#fitted) : this.#fitted;
    return Object.fromEntries(this.#names.map((name, i) => [name, Number(values[i]?.toFixed(3))]));
  }

  /** Each case's recall at each budget, by weights that never saw its conversation. */
  crossValidate(budgets: readonly number[]): Map<Case, number[]> {
    const models = Array.from({ length: FOLDS }, (_, fold) => modelWith(this.weights((each) => each.fold !== fold)));
    return new Map(this.#cases.map((each) => [each, recallOf(each, models[each.fold] ?? [], budgets)]));
  }
}

export function headings(cases: readonly Case[], budgets: readonly number[]): string[] {
  return [...new Set(cases.map((each) => each.dataset))].flatMap((name) => budgets.map((size) => `${name} ${size}`));
}

/** Mean recall in percent, in the order of `headings`. */
export function summarise(recalls: ReadonlyMap<Case, readonly number[]>): string[] {
  return [...Map.groupBy(recalls, ([each]) => each.dataset).values()].flatMap((own) =>
    (own[0]?.[1] ?? []).map((_, budget) => (100 * mean(own.map(([, recall]) => recall[budget] ?? 0))).toFixed(1)),
  );
}
