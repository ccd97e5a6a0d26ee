import type { AIMessage } from '@langchain/core/messages';
import type { Reply } from '@verbatim-memory/core/adapter';
import { textOf } from './messages.ts';

type Fields = Record<string, unknown>;

/** How OpenAI, Anthropic, Bedrock and Gemini say that a filter cut the reply short. */
const FILTERED = new Set([
  'content_filter',
  'refusal',
  'content_filtered',
  'guardrail_intervened',
  'SAFETY',
  'RECITATION',
  'BLOCKLIST',
  'PROHIBITED_CONTENT',
  'SPII',
]);
/** The provider stopped so that the caller can send the same turn again. */
const PAUSED = new Set(['pause_turn', 'compaction']);

/** Each provider has its own name for the field, and some move it when they stream. */
function stopReasonOf({ additional_kwargs, response_metadata }: AIMessage): string {
  const fields: Fields = { ...additional_kwargs, ...response_metadata };
  const incomplete = (fields.incomplete_details as Fields | undefined)?.reason;
  const streamed = (fields.messageStop as Fields | undefined)?.stopReason;
  const { finish_reason, finishReason, stop_reason, stopReason } = fields;
  return String(incomplete ?? stop_reason ?? stopReason ?? streamed ?? finish_reason ?? finishReason);
}

export function isFiltered(message: AIMessage): boolean {
  return FILTERED.has(stopReasonOf(message));
}

/** The id of the history that OpenAI holds, if a call's options go on from one. */
export function continuedId(callOptions: object | undefined): string | undefined {
  const id = (callOptions as Fields | undefined)?.previous_response_id;
  return typeof id === 'string' ? id : undefined;
}

function responseIdOf({ response_metadata }: AIMessage): string | undefined {
  const { id } = response_metadata as Fields;
  return typeof id === 'string' && id.startsWith('resp_') ? id : undefined;
}

/** `text` is what the user was shown, where that is not the model's message as it came. */
export function replyOf(message: AIMessage, text: string = textOf(message)): Reply {
  const goesOn = Boolean(message.tool_calls?.length) || PAUSED.has(stopReasonOf(message));
  const toolCalls = message.tool_calls?.map(({ name, args }) => ({ name, input: args }));
  return { text: isFiltered(message) ? '' : text, final: !goesOn, responseId: responseIdOf(message), toolCalls };
}

/** A structured response that comes with no text is stored as its JSON. */
export function structuredReplyOf(message: AIMessage, response: unknown): Reply {
  const json = response == null ? '' : JSON.stringify(response);
  return { ...replyOf(message, textOf(message) || json), final: true };
}
