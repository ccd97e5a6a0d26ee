import type { StatementRef } from '../statements/statement-ref.ts';

/** `earlier` is one of its message's statements. `later` may be any sentence, since a silent shift states nothing. */
export interface Change {
  id: string;
  kind: 'replaced' | 'conflict';
  earlier: StatementRef;
  later: StatementRef;
}

/** A change as it was detected. */
export interface Link extends Change {
  /** The later side is a statement too, and so can be replaced in its turn. */
  stated: boolean;
}

/** How a person settled a change. */
export interface Verdict extends Omit<Change, 'kind'> {
  kind: 'replaced' | 'both';
}
