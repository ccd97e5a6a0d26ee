import type { Pulse } from '../common/types.ts';
import type { User } from './user.ts';

/** Cheap enough to ask for again and again. */
export async function pulseOf({ scope, journal }: User): Promise<Pulse> {
  return { edits: journal.edits(), stats: await scope.stats() };
}
