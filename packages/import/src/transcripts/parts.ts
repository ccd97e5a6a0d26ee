import { describeError, isRecord } from '@verbatim-memory/core/internal';
import type { ReaderContext, ReadMessage } from './reader.ts';

const TEXT_TYPES = new Set<unknown>([undefined, 'text', 'input_text', 'output_text', 'audio_transcription']);

/** The words in a list of content parts, without images, reasoning, tool calls and tool results. */
export function textsOf(parts: unknown): string[] {
  if (!Array.isArray(parts)) return [];
  return parts
    .map((part: unknown) => {
      if (!isRecord(part)) return part;
      const type = part.type ?? part.content_type;
      return TEXT_TYPES.has(keyword(type) ?? type) && part.thought !== true ? part.text : undefined;
    })
    .filter((text): text is string => typeof text === 'string' && text.trim() !== '');
}

/** A role or type name, whatever its case and padding. */
export function keyword(value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  // Without the look behind, a long run of spaces would be tried again from each of them.
  return value
    .normalize('NFKC')
    .toLowerCase()
    .trimStart()
    .replace(/(?<![\s.:])[\s.:]+$/, '');
}

/** A record's fields by their names in lower case and without `_`. */
export type Fields = Map<string, unknown>;

export function fieldsOf(record: Record<string, unknown>): Fields {
  // LangChain's stored messages are { type, data: { content, … } }.
  const entries = Object.entries(isRecord(record.data) && 'type' in record ? { ...record.data, ...record } : record);
  return new Map(entries.map(([key, value]) => [key.toLowerCase().replace(/[\s_-]/g, ''), value]));
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

export function optionalLabel(value: unknown): string | undefined {
  return typeof value === 'number' || (typeof value === 'string' && !isBlank(value)) ? String(value) : undefined;
}

/** Reads the messages of one conversation. One that cannot be read is reported, and costs no other. */
export function readEach<Item>(
  items: readonly Item[],
  context: ReaderContext,
  read: (item: Item, index: number) => ReadMessage | ReadMessage[] | undefined,
): ReadMessage[] {
  return items.flatMap((item, index) => {
    try {
      const message = read(item, index);
      if (!message) context.omit('clutter');
      return message ?? [];
    } catch (error) {
      context.report(`message ${index + 1} of this conversation: ${describeError(error)}`);
      return [];
    }
  });
}
