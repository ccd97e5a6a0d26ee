import type { Scope, Scorer } from '@verbatim-memory/core';
import { checkOptions, invalid } from '@verbatim-memory/core/internal';

export interface MemoryServerOptions {
  /** The only memory the tools can reach. No tool takes a user or an agent. */
  scope: Scope;
  /** Labels what is remembered, and is favoured in recall. */
  project?: string | undefined;
  /** Ranks passages for `fit_context`. */
  scorer?: Scorer | undefined;
  /** For the dates that the tools show. Default `UTC`. */
  timeZone?: string | undefined;
  /** Asked before every call. While it gives a reason, nothing is stored or shown, and the model is told the reason. */
  paused?: (() => string | undefined) | undefined;
}

const KEYS = ['scope', 'project', 'scorer', 'timeZone', 'paused'];

export function checkServerOptions(options: MemoryServerOptions): void {
  if (typeof options?.scope?.recall !== 'function') {
    throw invalid('scope', 'is required; pass memory.scope({ userId })');
  }
  checkOptions(options, 'options', KEYS);
}
