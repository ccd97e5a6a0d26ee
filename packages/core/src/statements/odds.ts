/** The likelihood, with its odds multiplied. */
export function withOdds(likelihood: number, times: number): number {
  return (times * likelihood) / (times * likelihood + 1 - likelihood);
}
