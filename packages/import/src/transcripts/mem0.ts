import type { JsonValue, Metadata } from '@verbatim-memory/core';
import { describeError, isRecord } from '@verbatim-memory/core/internal';
import { quote } from '../describe.ts';
import { digest } from '../digest.ts';
import { type Fields, fieldsOf, isBlank, keyword, optionalLabel } from './parts.ts';
import type { ReaderContext, ReadMessage, TranscriptFormat } from './reader.ts';

const DAY_MS = 86_400_000;
/** What Mem0 keeps beside a memory's metadata, and a filter may still need. */
const LABELS = { agent_id: 'agentid', app_id: 'appid', categories: 'categories', expiration_date: 'expirationdate' };

/** The pages of `getAll`, or the memories taken out of them, in snake case or camel case. */
export const mem0: TranscriptFormat = {
  recognises(record) {
    const page = pageOf(record);
    return page ? page.length === 0 || page.some(isMemory) : isMemory(record);
  },
  createReader: (context) => ({
    read: (record) =>
      (pageOf(record) ?? [record]).flatMap((item, index) => {
        try {
          return readMemory(item, context);
        } catch (error) {
          if (item === record) throw error;
          context.report(`memory ${index + 1} of this page: ${describeError(error)}`);
          return [];
        }
      }),
    end: () => [],
  }),
};

/** With graph memory on, a page's results hold the memories beside their relations. */
function pageOf(record: Record<string, unknown>): unknown[] | undefined {
  const { results } = record;
  return isRecord(results) ? pageOf(results) : [results, record.memories].find(Array.isArray);
}

/** A message of a log may hold what a memory gave for it, under the same name. */
function isMemory(item: unknown): boolean {
  return (
    isRecord(item) && typeof item.memory === 'string' && 'id' in item && !('content' in item || 'messages' in item)
  );
}

function readMemory(item: unknown, { readTime, omit }: ReaderContext): ReadMessage[] {
  if (!isRecord(item) || typeof item.memory !== 'string') throw new Error(`${quote(item)} has no text in "memory"`);
  const fields = fieldsOf(item);
  const lastDay = readTime(fields.get('expirationdate'));
  if (lastDay !== undefined && lastDay + DAY_MS <= Date.now()) {
    omit('expired');
    return [];
  }
  const userId = optionalLabel(fields.get('userid'))?.trim();
  const speaker = keyword(fields.get('attributedto') ?? fields.get('role'));
  const isAgents = speaker === 'assistant' || (userId === undefined && !isBlank(fields.get('agentid')));
  return [
    {
      id: optionalLabel(item.id) ?? `note-${digest(20, item.memory)}`,
      // What an agent said, or knows of itself, must not open chats as the user's own words.
      role: isAgents ? 'assistant' : 'user',
      origin: 'note',
      content: item.memory,
      createdAt: readTime(fields.get('createdat')) ?? readTime(fields.get('updatedat')),
      sessionId: optionalLabel(fields.get('runid')),
      metadata: metadataOf(fields),
      userId,
    },
  ];
}

function metadataOf(fields: Fields): Metadata | undefined {
  const own = fields.get('metadata') ?? {};
  if (!isRecord(own)) throw new Error(`metadata must be an object, not ${quote(own)}`);
  const labels = Object.entries(LABELS).map(([name, field]) => [name, fields.get(field) as JsonValue] as const);
  const given = labels.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : !isBlank(value)));
  const metadata = { ...Object.fromEntries(given), ...own } as Metadata;
  return Object.keys(metadata).length > 0 ? metadata : undefined;
}
