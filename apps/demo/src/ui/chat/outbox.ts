import { Kept, useKept } from '../kept.ts';

export interface Outgoing {
  id: string;
  chatId: string;
  text: string;
  project: string | undefined;
}

/** A message that the server did not take. Only this tab has it. */
export interface Unsent extends Outgoing {
  writtenAt: number;
  error: string;
}

const outbox = new Kept<Unsent[]>('unsent', []);

export function useUnsent(): Unsent[] {
  return useKept(outbox);
}

export function keepUnsent(message: Outgoing, error: string): void {
  outbox.set([...outbox.get(), { writtenAt: Date.now(), ...message, error }].sort((a, b) => a.writtenAt - b.writtenAt));
}

export function discardUnsent(isDiscarded: (message: Unsent) => boolean): void {
  outbox.set(outbox.get().filter((message) => !isDiscarded(message)));
}
