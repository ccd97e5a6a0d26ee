/** One relevance score for each text, higher for better, on any scale. */
export type Scorer = (
  query: string,
  texts: string[],
  options: { signal: AbortSignal },
) => readonly number[] | Promise<readonly number[]>;

export interface Embedder {
  /** Names the model. Vectors are tagged with it, so change it whenever the vectors would change. */
  id: string;
  /** The length of each vector. */
  dimensions: number;
  /** One vector for each text, in order. `signal` aborts when `modelTimeout` has passed. */
  embed(
    texts: string[],
    options: { kind: 'query' | 'document'; signal: AbortSignal },
  ): readonly ArrayLike<number>[] | Promise<readonly ArrayLike<number>[]>;
}
