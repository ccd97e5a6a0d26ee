import type { Category, DateInput, Role } from './messages.ts';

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

export interface ExtractedStatement {
  /** Must occur in the message exactly. */
  quote: string;
  /** What kind of thing the quote says. */
  category: Category;
  /** Whether it opens every chat. Each of these three is left to the built-in reading if absent. */
  profile?: boolean;
  /** Whether it is kept from turns on other subjects. */
  private?: boolean;
  /** When it ends, or `null` for never. */
  until?: DateInput | null;
}

export type Extractor = (
  message: { role: Role; content: string; createdAt: Date },
  options: { signal: AbortSignal },
) => readonly ExtractedStatement[] | Promise<readonly ExtractedStatement[]>;
