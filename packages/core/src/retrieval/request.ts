import type { RowFilter } from '../store/rows.ts';

/** The options of `recall` or `brief`, checked and with their defaults. */
export interface RecallRequest {
  budget: number;
  now: number;
  timeZone: string;
  filter: RowFilter | undefined;
  project: string | undefined;
  exclude: readonly string[];
  showIds: boolean;
  strict: boolean;
  explain: boolean;
  signal: AbortSignal | undefined;
}
