import { createHash } from 'node:crypto';
import type { OpenedMemory, Persona } from '../common/types.ts';
import { openedMemory } from './config.ts';
import { withoutPassword } from './opened-memory.ts';
import { PERSONAS } from './samples/personas.ts';
import type { Sample } from './samples/sample.ts';

/** Someone whom a browser may sign in as. */
export interface Account extends Persona {
  scope: { userId: string; agentId?: string };
  /** A sample persona has an invented history. */
  sample?: Sample;
  /** Present if the memory is a real one, which the demo adds to only when it is told to. */
  opened?: OpenedMemory;
}

/** The sample personas, or else the one user that the settings name. */
export function accounts(): Account[] {
  const opened = openedMemory();
  if (opened) return [accountOf(withoutPassword(opened))];
  return PERSONAS.map((persona) => ({ ...persona, scope: { userId: persona.id } }));
}

export function findAccount(id: string): Account | undefined {
  return accounts().find((account) => account.id === id);
}

/** The id keys the demo's own records, so that those of one memory never show in another. */
function accountOf(opened: OpenedMemory): Account {
  const { database, userId, agentId } = opened;
  const digest = createHash('sha256').update(JSON.stringify([database, userId, agentId]));
  const id = `memory-${digest.digest('hex').slice(0, 16)}`;
  return { id, name: userId, about: 'an existing memory', scope: { userId, agentId }, opened };
}

export function toPersona({ id, name, about }: Account): Persona {
  return { id, name, about };
}
