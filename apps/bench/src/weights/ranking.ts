import type { Candidate } from '../../../../packages/core/src/recall/candidates/candidate.ts';
import type { Weights } from '../../../../packages/core/src/recall/ranking/weights.ts';
import { mixOf } from '../../../../packages/core/src/recall/ranking/weights.ts';
import { FITTED_SIGNALS } from '../../../../packages/core/src/recall/signals/all.ts';
import { mean } from '../datasets/evidence.ts';
import { percent } from '../measure/table.ts';
import { type Case, type Ranking, recallOf } from './cases.ts';
import { FOLDS } from './intent/examples.ts';
import { type Example, fitSoftmax, weightsByName } from './softmax.ts';

/** Held-out recall is flat from 1 to 4; the higher end shares weight among like signals, which travels better. */
const PENALTY = 3;

type RankedCase = Case & { ranking: Ranking };

/** Fits every signal but those of the groups in `without`. */
export class RankingFitter {
  readonly #names: string[];
  readonly #examples: Map<RankedCase, Example>;
  readonly #fitted: Float64Array;

  constructor(all: readonly Case[], without: readonly string[] = []) {
    const cases = all.filter((each): each is RankedCase => each.ranking !== undefined);
    const signals = Object.entries(FITTED_SIGNALS).flatMap(([group, own]) =>
      without.includes(group) ? [] : Object.entries(own),
    );
    const sizes = new Map([...Map.groupBy(cases, ({ ask }) => ask.dataset)].map(([name, own]) => [name, own.length]));
    const toExample = ({ ask, ranking: { candidates, comparison, material } }: RankedCase): Example => {
      // Halfway between an equal say for each question and an equal say for each data set.
      const share = Math.sqrt(Math.max(...sizes.values()) / (sizes.get(ask.dataset) ?? 1)) / ask.evidence.length;
      const isEvidence = ({ outline }: Candidate): boolean =>
        ask.evidence.includes(material.messages.get(outline.seq)?.row.id ?? '');

      return {
        rows: candidates.map(
          (candidate) => new Float64Array(signals.map(([, signal]) => signal(candidate, comparison))),
        ),
        targets: candidates.map((candidate) => (isEvidence(candidate) ? share : 0)),
        mix: mixOf(comparison),
      };
    };
    this.#names = signals.map(([name]) => name);
    this.#examples = new Map(cases.map((each) => [each, toExample(each)]));
    const examples = [...this.#examples.values()];
    const kinds = examples[0]?.mix?.length ?? 1;
    this.#fitted = fitSoftmax(examples, PENALTY, new Float64Array(kinds * signals.length));
  }

  /** Fitted on all the cases, or on all but one fold. The loss is convex, so the start leaves no trace. */
  weights(heldOut?: number): Weights {
    const examples = [...this.#examples].flatMap(([{ fold }, example]) => (fold === heldOut ? [] : example));
    const values = heldOut === undefined ? this.#fitted : fitSoftmax(examples, PENALTY, this.#fitted);
    return weightsByName(this.#names, values);
  }

  /** Mean recall in percent for each data set and budget, by weights that never saw the person. */
  crossValidate(budgets: readonly number[]): Map<string, string> {
    const byFold = Array.from({ length: FOLDS }, (_, fold) => this.weights(fold));
    const figures = new Map<string, string>();
    for (const [dataset, own] of Map.groupBy(this.#examples.keys(), ({ ask }) => ask.dataset)) {
      const recalls = own.map(({ ranking, fold }) => recallOf(ranking, byFold[fold] ?? {}, budgets));
      for (const [at, budget] of budgets.entries()) {
        figures.set(`${dataset} ${budget}`, percent(mean(recalls.map((recall) => recall[at] ?? 0))));
      }
    }
    return figures;
  }
}
