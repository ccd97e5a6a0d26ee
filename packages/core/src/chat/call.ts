import type { Scope } from '../base/types/scope.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import type { CallOptions } from './options.ts';
import type { RestoredBlock } from './records.ts';
import type { Turn } from './turns.ts';
import type { PromptMessage } from './types.ts';

/** One call of the model, as far as it is known without the store. */
export interface Call {
  scope: Scope;
  context: ScopeContext;
  options: CallOptions;
  prompt: readonly PromptMessage[];
  /** The provider's id for the history that it holds, and that the prompt goes on from. */
  continues: string | undefined;
  earlier: Turn[];
  turn: Turn;
  recalls: boolean;
  remembers: boolean;
  /** The id for the user's message if it proves to be new and the request names none. */
  freshId: string;
  /** The recorded blocks that quote shared scopes, by their digest, with those words put back. `undefined` if lost. */
  restoredBlocks: Map<string, RestoredBlock | undefined>;
  now: number;
  /** Stands in for the real time, when a log is played. */
  clock: (() => number) | undefined;
  timeout: number;
}
