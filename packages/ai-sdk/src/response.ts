import type { ModelCall } from '@verbatim-memory/core/adapter';
import { type CallParams, textOf } from './prompt.ts';
import { isCompaction, isSigned, type ProviderData, responseIdOf } from './provider-data.ts';

/** A string in ai 5, and an object since. */
type FinishReason = string | { unified: string; raw?: string | undefined };

/** The provider stopped so that the caller can send the same turn again. */
const PAUSED = new Set(['pause_turn', 'compaction']);

export interface OutputPart {
  type: string;
  id?: string;
  text?: string;
  delta?: string;
  finishReason?: FinishReason;
  providerExecuted?: boolean;
  toolName?: string;
  input?: unknown;
  providerMetadata?: ProviderData;
}

export interface GenerateResult {
  content: OutputPart[];
  finishReason: FinishReason;
  response?: { id?: string };
  providerMetadata?: ProviderData;
}

export interface StreamResult {
  stream: ReadableStream<OutputPart>;
}

function callsTool(part: OutputPart): boolean {
  return part.type === 'tool-call' && !part.providerExecuted;
}

/** The SDK hands a part's metadata back as its `providerOptions`, so the seal travels with the signature. */
function sealed(part: OutputPart, seal: string | undefined): OutputPart {
  if (seal === undefined || !part.type.startsWith('reasoning') || !isSigned(part.providerMetadata)) return part;
  return { ...part, providerMetadata: { ...part.providerMetadata, memory: { seal } } };
}

interface Answer {
  id: string | undefined;
  text: string;
  toolCalls: OutputPart[];
  finishReason?: FinishReason;
  providerMetadata?: ProviderData;
}

async function finish(call: ModelCall, params: CallParams, answer: Answer): Promise<void> {
  const { finishReason, toolCalls } = answer;
  const { unified, raw = '' } = typeof finishReason === 'object' ? finishReason : { unified: finishReason };
  if (unified === 'error') return;
  // Some providers report "stop" even after a tool call.
  const goesOn = unified === 'tool-calls' || toolCalls.length > 0 || PAUSED.has(raw);
  await call.finish({
    text: unified === 'content-filter' ? '' : answer.text,
    final: !goesOn,
    responseId: responseIdOf(params.providerOptions, answer),
    toolCalls: toolCalls.map(({ toolName = '', input }) => ({ name: toolName, input: parsed(input) })),
  });
}

/** A model's arguments are JSON text, unless it got them wrong. */
function parsed(input: unknown): unknown {
  try {
    return JSON.parse(String(input));
  } catch {
    return undefined;
  }
}

export async function watchResult<Result extends GenerateResult>(
  result: Result,
  call: ModelCall,
  params: CallParams,
): Promise<Result> {
  const { content, finishReason, providerMetadata } = result;
  const said = content.filter((part) => !isCompaction(part.providerMetadata));

  await finish(call, params, {
    id: result.response?.id,
    text: textOf(said, ''),
    toolCalls: content.filter(callsTool),
    finishReason,
    providerMetadata,
  });
  return { ...result, content: content.map((part) => sealed(part, call.seal)) };
}

/** Every token is passed on at once. Only the closing part waits for the write, as a host may freeze after it. */
export function watchStream<Result extends StreamResult>(result: Result, call: ModelCall, params: CallParams): Result {
  const summaryIds = new Set<string | undefined>();
  let id: string | undefined;
  let text = '';
  const toolCalls: OutputPart[] = [];
  let failed = false;
  const watcher = new TransformStream<OutputPart, OutputPart>({
    async transform(part, controller) {
      if (part.type === 'response-metadata') id = part.id ?? id;
      if (part.type === 'text-start' && isCompaction(part.providerMetadata)) summaryIds.add(part.id);
      if (part.type === 'text-delta' && !summaryIds.has(part.id)) text += part.delta ?? '';
      if (callsTool(part)) toolCalls.push(part);
      failed ||= part.type === 'error';
      if (part.type === 'finish' && !failed) await finish(call, params, { ...part, id, text, toolCalls });
      controller.enqueue(sealed(part, call.seal));
    },
  });
  return { ...result, stream: result.stream.pipeThrough(watcher) };
}
