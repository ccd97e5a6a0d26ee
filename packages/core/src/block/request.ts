import type { Span } from '../base/spans.ts';
import type { ChatLine } from '../base/types/recall.ts';
import type { Position, RowFilter } from '../store/rows.ts';

export interface ShownMessage {
  id: string;
  /** The label of its shared scope, if it is from one. */
  from?: string | undefined;
  /** The parts that are shown, unless it is all of them. */
  spans?: readonly Span[] | undefined;
}

/** The options of `recall` or `brief`, checked and with their defaults. */
export interface RecallRequest {
  budget: number;
  now: number;
  timeZone: string;
  filter: RowFilter | undefined;
  project: string | undefined;
  exclude: readonly string[];
  /** What earlier blocks of the prompt show. These messages still lead to their neighbours, and to their other parts. */
  shown: readonly ShownMessage[];
  chat: readonly ChatLine[];
  wordVectors: boolean;
  showIds: boolean;
  strict: boolean;
  explain: boolean;
  /** Only the rest of a whole answer is wanted: what was said before this. */
  cursor: Position | undefined;
  /** The query is nobody's request, so no whole answer is gathered for it. */
  onlyBest?: boolean;
  /** Few matches are read, and the classifier is not loaded, so nothing private comes for its subject alone. */
  isHurried?: boolean;
  signal: AbortSignal | undefined;
}
