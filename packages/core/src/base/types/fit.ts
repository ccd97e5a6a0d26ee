import type { Warning } from './messages.ts';
import type { Scorer } from './plugins.ts';

export interface FitOptions {
  /** What the reader wants to know. Without it, errors, rare lines and both ends are kept. */
  query?: string | undefined;
  /** In o200k tokens. Default 2,000. */
  budget?: number | undefined;
  /** Rates the most promising lines against `query`, to find those that answer it in other words. */
  scorer?: Scorer | undefined;
  signal?: AbortSignal | undefined;
}

export interface FitResult {
  text: string;
  /** The o200k count of `text`, never too low. */
  tokens: number;
  warnings: Warning[];
}
