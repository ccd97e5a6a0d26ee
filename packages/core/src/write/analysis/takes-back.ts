import { isSurely } from '../../statements/classifier/likely.ts';
import type { Analysed } from './analyse.ts';

/** Only a person can take words back: not a model's note, a program, or a text that they pasted. */
export function takesBack({ row, clauses, statements, ruling }: Analysed): boolean {
  if (ruling?.effects.some(({ replaces, withdraws }) => replaces?.length || withdraws?.length)) return true;
  if (row.role !== 'user' || row.origin !== '' || row.pinned) return false;
  return (
    statements.some(({ tellsEnd }) => tellsEnd) ||
    clauses.some((clause) => isSurely('forget', clause) || isSurely('retract', clause))
  );
}

export const asksToForget = (message: Analysed): boolean =>
  takesBack(message) && message.clauses.some((clause) => isSurely('forget', clause));
