import type { ChatRequest } from '@verbatim-memory/core/adapter';
import type { CallParams } from './prompt.ts';

/** A symbol, so that it reaches a second middleware further in, and never a provider's request. */
const TURNED_OFF: unique symbol = Symbol.for('verbatim.turnedOff');

type Switches = Pick<ChatRequest, 'recall' | 'remember'>;
type Marked = { [TURNED_OFF]?: Switches } | undefined;

/** The options for this middleware: the request's, or what is left of them after an outer middleware. */
export function requestOf({ providerOptions }: CallParams): unknown {
  return providerOptions?.memory ?? (providerOptions as Marked)?.[TURNED_OFF];
}

/** A request's scope is for the first middleware only, but an incognito request must be so for all of them. */
export function passOnSwitches<Params extends CallParams>(params: Params, request: unknown): Params {
  const { recall, remember } = (request ?? {}) as Switches;
  const turnedOff = { ...(recall === false && { recall }), ...(remember === false && { remember }) };
  if (Object.keys(turnedOff).length === 0) return params;
  return { ...params, providerOptions: { ...params.providerOptions, [TURNED_OFF]: turnedOff } };
}
