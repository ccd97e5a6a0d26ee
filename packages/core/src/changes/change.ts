import type { StatementRef } from '../statements/statement-ref.ts';

/** `earlier` is a statement, or one item that it lists. `later` may be any sentence, since a silent shift states nothing. */
export interface Change {
  id: string;
  kind: 'replaced' | 'conflict';
  earlier: StatementRef;
  later: StatementRef;
}

/** A change as it was detected. */
export interface Link extends Change {
  /** A statement replaced it, so nothing said after that can alter the link. */
  isFinal: boolean;
}

/** How a person settled a change. */
export interface Verdict extends Omit<Change, 'kind'> {
  kind: 'replaced' | 'both';
}
