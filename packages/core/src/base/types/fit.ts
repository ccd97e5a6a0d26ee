import type { Warning } from './messages.ts';
import type { Scorer } from './plugins.ts';

export interface FitOptions {
  /** What the reader wants to know. Without it, errors, rare lines and both ends are kept. */
  query?: string | undefined;
  /** In o200k tokens. Default 2,000. */
  budget?: number | undefined;
  /** Rates the most promising lines against `query`, to find those that answer it in other words. */
  scorer?: Scorer | undefined;
  /** Stops the call, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface FitResult {
  /** What was kept, in its original order. */
  text: string;
  /** The o200k count of `text`, never too low. */
  tokens: number;
  /** What degraded. */
  warnings: Warning[];
}
