import { redactSecrets } from '@verbatim-memory/core';
import { APICallError, type FinishReason } from 'ai';
import { messageOf } from '../../common/format.ts';
import type { TurnInfo } from '../../common/types.ts';

/** Empty for a reply that ended well. */
export type Ending = Pick<TurnInfo, 'state' | 'failure'>;

export interface Outcome {
  text: string;
  wasStopped: boolean;
  /** Absent if the stream never reached its end. */
  finishReason?: FinishReason;
  /** The first error, in plain words. */
  failure?: string;
}

const BROKEN_OFF = "The model's server broke off, so this reply is cut short.";
const WITHHELD = "The model's provider withheld this reply, or the rest of it. Try other words.";
const LONGEST_DETAIL = 300;

export function endingOf({ text, wasStopped, finishReason, failure }: Outcome): Ending {
  if (wasStopped) return { state: 'interrupted' };
  if (failure !== undefined) return { state: 'failed', failure: text === '' ? failure : BROKEN_OFF };
  if (finishReason === 'content-filter') return { state: 'failed', failure: WITHHELD };
  if (finishReason === undefined || finishReason === 'error') return { state: 'failed', failure: BROKEN_OFF };
  if (text.trim() === '') return { state: 'empty' };
  return finishReason === 'length' ? { state: 'truncated' } : {};
}

export function describeFailure(error: unknown): string {
  const detail = redactSecrets(messageOf(error)).slice(0, LONGEST_DETAIL);
  if (!APICallError.isInstance(error)) return `The reply failed: ${detail}`;
  const { statusCode: status } = error;
  if (status === undefined)
    return "The model's server could not be reached. Check that it is running, and its address.";
  if (status === 401 || status === 403) return "The model's server refused the key. Check it, and restart the demo.";
  if (status === 404) return "The model's server does not know this model or address. Check DEMO_MODEL and its URL.";
  if (status === 429) return "The model's server is getting too many requests, or the account is out of credit.";
  if (status >= 500) return "The model's server has a problem of its own. Try again in a moment.";
  return status >= 400 ? `The reply failed: ${detail}` : BROKEN_OFF;
}
