import type { Span } from '../base/spans.ts';
import type { MessageRow } from '../store/rows.ts';

/** A statement that an extractor was shown. Its message may not be stored yet, or may have changed since. */
export interface Target extends Span {
  row: MessageRow;
}

export type Act = 'replaces' | 'withdraws';

/** What some words of a message do to earlier statements. An absent list is left to the built-in reading. */
export type Effect = Span & Partial<Record<Act, Target[]>>;

/** What an extractor says that one message does. It is stored as verdicts and marks, and not as such. */
export interface Ruling {
  effects: Effect[];
  /** All that it could have named. */
  shown: readonly Target[];
}
