import { logistic } from '../../../../packages/core/src/statements/classifier/linear-model.ts';

export interface Match {
  features: Record<string, number>;
  isWanted: boolean;
}

const STEPS = 400;
const RATE = 0.5;
/** There are few prompts to learn from, so the weights are held close to 0. */
const PENALTY = 3e-4;

/** Logistic regression by gradient descent with momentum, on features that are brought to one scale. */
export function fitMatches(matches: readonly Match[]): Record<string, number> {
  const names = Object.keys(matches[0]?.features ?? {});
  const mean = (of: (match: Match) => number): number =>
    matches.reduce((sum, each) => sum + of(each), 0) / matches.length;
  const scales = names.map((name) => {
    const centre = name === 'bias' ? 0 : mean(({ features }) => features[name] ?? 0);
    return { name, centre, spread: Math.sqrt(mean(({ features }) => ((features[name] ?? 0) - centre) ** 2)) || 1 };
  });
  const rows = matches.map(({ features }) =>
    Float64Array.from(scales, ({ name, centre, spread }) => ((features[name] ?? 0) - centre) / spread),
  );
  const weights = new Float64Array(names.length);
  const steps = new Float64Array(names.length);
  for (let step = 0; step < STEPS; step++) {
    for (const [at, name] of names.entries())
      steps[at] = 0.95 * (steps[at] as number) + (name === 'bias' ? 0 : PENALTY * (weights[at] as number));
    for (const [place, row] of rows.entries()) {
      let logit = 0;
      for (let at = 0; at < row.length; at++) logit += (row[at] as number) * (weights[at] as number);
      const error = (logistic(logit) - Number(matches[place]?.isWanted)) / rows.length;
      for (let at = 0; at < row.length; at++) steps[at] = (steps[at] as number) + error * (row[at] as number);
    }
    for (const at of names.keys()) weights[at] = (weights[at] as number) - RATE * (steps[at] as number);
  }
  const shift = scales.reduce((sum, { centre, spread }, at) => sum + ((weights[at] as number) * centre) / spread, 0);
  return Object.fromEntries(
    scales.map(({ name, spread }, at) => {
      const weight = (weights[at] as number) / spread - (name === 'bias' ? shift : 0);
      return [name, Number(weight.toFixed(3))];
    }),
  );
}
