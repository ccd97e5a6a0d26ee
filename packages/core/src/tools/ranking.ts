/** Turns a reranking service's answer into a scorer's. A text that it left out scores no higher than any that it ranked. */
export function scoresInOrder(ranking: readonly { index: number; relevanceScore: number }[], count: number): number[] {
  if (count > 0 && ranking.length === 0) throw new Error('the reranking model ranked nothing');
  const least = ranking.reduce((score, { relevanceScore }) => Math.min(score, relevanceScore), 0);
  const scores = new Map(ranking.map(({ index, relevanceScore }) => [index, relevanceScore]));
  return Array.from({ length: count }, (_, index) => scores.get(index) ?? least);
}
