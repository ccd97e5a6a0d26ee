import type { PromptEdits, PromptMessage } from '@verbatim-memory/core/adapter';
import { isCacheMark, isCompaction, isSigned, type ProviderData } from './provider-data.ts';

// These types are the part of a language model's interface that ai 5, 6 and 7 have in common.

export interface Part {
  type: string;
  text?: string;
  data?: unknown;
  toolCallId?: string;
  toolName?: string;
  input?: unknown;
  output?: { type: string; value?: unknown };
  providerOptions?: ProviderData;
}

export interface Message {
  role: PromptMessage['role'];
  content: string | Part[];
}

export interface CallParams {
  prompt: Message[];
  providerOptions?: ProviderData;
}

function isSignedReasoning(part: Part): boolean {
  return part.type === 'reasoning' && isSigned(part.providerOptions);
}

export function textOf(parts: readonly { type: string; text?: string }[], separator: string): string {
  return parts.flatMap((part) => (part.type === 'text' && part.text ? [part.text] : [])).join(separator);
}

export function readPrompt(prompt: readonly Message[]): PromptMessage[] {
  return prompt.map(({ role, content }) => {
    if (typeof content === 'string') return { role, text: content };
    return role === 'user' ? readUser(content) : { role, ...readAnswer(content) };
  });
}

function readUser(parts: readonly Part[]): PromptMessage {
  return {
    role: 'user',
    text: textOf(parts, '\n'),
    files: parts.flatMap((part) => part.data ?? []),
    cachedParts: parts.findLastIndex((part) => isCacheMark(part.providerOptions)) + 1,
  };
}

function readAnswer(parts: readonly Part[]): Omit<PromptMessage, 'role'> {
  const { summary = [], said = [] } = Object.groupBy(parts, (part) =>
    isCompaction(part.providerOptions) ? 'summary' : 'said',
  );
  const reasoning = parts.find(isSignedReasoning);
  const seal = reasoning?.providerOptions?.memory?.seal;
  return {
    text: textOf(said, ''),
    summary: textOf(summary, '') || undefined,
    callsTools: parts.some((part) => part.type === 'tool-call'),
    toolCalls: parts.flatMap(({ type, toolCallId: id = '', toolName: name = '', input }) =>
      type === 'tool-call' ? { id, name, input } : [],
    ),
    toolResults: parts.flatMap(readResult),
    signed: reasoning && { seal: typeof seal === 'string' ? seal : undefined },
  };
}

/** A call that was denied has no value, and neither failed nor worked. */
function readResult({ type, toolCallId: id = '', output }: Part): NonNullable<PromptMessage['toolResults']> {
  if (type !== 'tool-result' || output?.value === undefined) return [];
  const value = output.type === 'content' ? textOf(output.value as Part[], '\n') : output.value;
  return [{ id, output: value, isError: output.type.startsWith('error') }];
}

/** What we keep under `memory` is not the provider's business, and a gateway would pass it on. */
function withoutOurs<Holder extends { providerOptions?: ProviderData }>(holder: Holder): Holder {
  if (holder.providerOptions?.memory === undefined) return holder;
  const { memory: _ours, ...theirs } = holder.providerOptions;
  return { ...holder, providerOptions: Object.keys(theirs).length > 0 ? theirs : undefined };
}

export function applyEdits<Params extends CallParams>(params: Params, edits: PromptEdits): Params {
  const prompt = params.prompt.flatMap((message, index): Message[] => {
    if (typeof message.content === 'string') return [message];
    const block = edits.blocks.get(index);
    if (block !== undefined) {
      const part = { type: 'text', text: block };
      if (message.role === 'tool') return [message, { role: 'user', content: [part] }];
      return [{ ...message, content: message.content.toSpliced(edits.partsAhead.get(index) ?? 0, 0, part) }];
    }
    if (message.role !== 'assistant') return [message];
    const isStale = edits.staleReasoning.has(index);
    const content = message.content.filter((part) => !(isStale && isSignedReasoning(part))).map(withoutOurs);
    return isStale && content.length === 0 ? [] : [{ ...message, content }];
  });
  return withoutOurs({ ...params, prompt });
}
