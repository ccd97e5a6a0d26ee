/** A stretch of one message: `content.slice(start, end)`. */
export interface StatementRef {
  seq: number;
  id: string;
  createdAt: number;
  start: number;
  end: number;
}

/** By overlap, so that a verdict still finds its statement after a release that draws the edges differently. */
export function isSameStatement(a: StatementRef, b: StatementRef): boolean {
  return a.seq === b.seq && a.start < b.end && b.start < a.end;
}

/** In order of speaking. */
export function compareStatements(a: StatementRef, b: StatementRef): number {
  return a.createdAt - b.createdAt || a.seq - b.seq || a.start - b.start;
}
