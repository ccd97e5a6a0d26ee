import type { StatementRef } from '../statements/statement-ref.ts';

/** From message ids and offsets alone, so it is the same after a rebuild or an import. Short enough to type. */
export function changeId(earlier: StatementRef, later: StatementRef): string {
  // Fetched here because a process that only recalls should not pay to load it.
  const { createHash } = process.getBuiltinModule('node:crypto');
  const places = JSON.stringify([earlier.id, earlier.start, later.id, later.start]);
  return `c${createHash('sha256').update(places).digest('hex').slice(0, 11)}`;
}
