import type { MessageInput, Metadata } from '@verbatim-memory/core';
import { isRecord } from '@verbatim-memory/core/internal';
import { readDate } from '../dates.ts';
import { quote } from '../describe.ts';
import { digest, digestAfter } from '../digest.ts';
import { createNumberer } from './occurrences.ts';
import { type Fields, fieldsOf, isBlank, optionalLabel, readEach, textsOf } from './parts.ts';
import type { ReaderContext, ReadMessage, TranscriptFormat, TranscriptReader } from './reader.ts';
import { isRoleName, readRole } from './roles.ts';

/** The names that chat logs and frameworks give each field, best first, in lower case and without `_`. */
const NAMES = {
  role: ['role', 'sender', 'speaker', 'author', 'from', 'type'],
  content: ['content', 'text', 'parts', 'message', 'value'],
  date: ['createdat', 'timestamp', 'createtime', 'created', 'datetime', 'date', 'time', 'ts'],
  id: ['id', 'uuid', 'messageid'],
  session: ['sessionid', 'conversationid', 'threadid', 'chatid', 'session'],
  user: ['userid', 'user'],
  messages: ['messages', 'conversations', 'conversation', 'history'],
};

/** A reply as short as "yes, do it" recurs in unrelated files; anything longer is taken to be the same message. */
const STOCK_REPLY_LENGTH = 24;

interface Chat {
  id?: string | undefined;
  date?: unknown;
  project?: unknown;
  userId?: string | undefined;
}

/** `{ role, content }` records, or conversations that hold a list of them. */
export const plain: TranscriptFormat = {
  recognises(record) {
    const fields = fieldsOf(record);
    return isMessage(fields) || (listIn(fields) ?? []).some((item) => isRecord(item) && isMessage(fieldsOf(item)));
  },
  createReader: (context) => new PlainReader(context),
};

class PlainReader implements TranscriptReader {
  readonly #context: ReaderContext;
  readonly #numbered = createNumberer();
  /** By speaker. The opening may be long, and is hashed once and not for each stock reply. */
  readonly #afterOpening = new Map<string, ReturnType<typeof digestAfter>>();
  #opening: string | undefined;

  constructor(context: ReaderContext) {
    this.#context = context;
  }

  read(record: Record<string, unknown>): ReadMessage[] {
    const fields = fieldsOf(record);
    const list = isMessage(fields) ? undefined : listIn(fields);
    if (list) return this.#readChat(fields, list);
    const message = this.#readMessage(fields, {});
    if (!message) this.#context.omit('clutter');
    return message ? [message] : [];
  }

  end(): ReadMessage[] {
    return [];
  }

  #readChat(fields: Fields, list: unknown[]): ReadMessage[] {
    const id = optionalLabel(pick(fields, [...NAMES.session, ...NAMES.id]));
    const chat = { id, date: pick(fields, NAMES.date), project: fields.get('project'), userId: userIn(fields) };
    const messages = readEach(list, this.#context, (item) => {
      if (!isRecord(item)) throw new Error(`${quote(item)} is not an object with a role and content`);
      return this.#readMessage(fieldsOf(item), chat);
    });
    return messages.map((message) => ({ ...message, sessionId: message.sessionId ?? `chat-${messages[0]?.id}` }));
  }

  #readMessage(fields: Fields, chat: Chat): ReadMessage | undefined {
    const role = readRole(roleIn(fields));
    if (role === undefined) return undefined;
    const content = contentIn(fields);
    const date = dateIn(fields) ?? chat.date;
    const message = {
      role,
      content,
      createdAt: this.#context.readTime(date),
      name: label(fields.get('name'), 'name'),
      sessionId: label(pick(fields, NAMES.session), 'sessionId') ?? chat.id,
      project: label(fields.get('project') ?? chat.project, 'project'),
      userId: userIn(fields) ?? chat.userId,
      // The store checks it, and its refusal is reported like any other.
      metadata: (fields.get('metadata') ?? undefined) as Metadata | undefined,
    };
    this.#opening ??= content;
    const givenId = label(pick(fields, NAMES.id), 'id');
    if (givenId === undefined) return { id: this.#idOf(message, date), ...message };
    // Conversations often number their messages from 1.
    return { id: chat.id === undefined ? givenId : `${chat.id}:${givenId}`, hasOwnId: true, ...message };
  }

  #idOf({ role, name = '', sessionId, content }: MessageInput, date: unknown): string {
    // Read in UTC, so that the id does not depend on where the importing machine is.
    const time = isBlank(date) ? '' : String(readDate(date, { ...this.#context.dates, timeZone: 'UTC' }));
    const isStockReply = sessionId === undefined && time === '' && content.length <= STOCK_REPLY_LENGTH;
    if (!isStockReply) return this.#numbered(digest(20, role, name, time, sessionId ?? '', content));
    const speaker = `${role} ${name}`;
    const digestOf = this.#afterOpening.get(speaker) ?? digestAfter(20, role, name, time, this.#opening ?? '');
    this.#afterOpening.set(speaker, digestOf);
    return this.#numbered(digestOf('', content));
  }
}

function pick(fields: Fields, names: readonly string[]): unknown {
  return names.map((name) => fields.get(name)).find((value) => !isBlank(value));
}

function roleIn(fields: Fields): unknown {
  return fields.get('role') ?? NAMES.role.map((name) => fields.get(name)).find(isRoleName);
}

function isMessage(fields: Fields): boolean {
  return isRoleName(roleIn(fields)) && NAMES.content.some((name) => fields.has(name));
}

function listIn(fields: Fields): unknown[] | undefined {
  return NAMES.messages.map((name) => fields.get(name)).find(Array.isArray);
}

/** Tracing tools keep the user among a record's metadata. */
function userIn(fields: Fields): string | undefined {
  const metadata = fields.get('metadata');
  const user = pick(fields, NAMES.user) ?? (isRecord(metadata) ? fieldsOf(metadata).get('userid') : undefined);
  return optionalLabel(isRecord(user) ? user.id : user)?.trim();
}

function dateIn(fields: Fields): unknown {
  const [date, time] = [fields.get('date'), fields.get('time')];
  const isSplit =
    typeof date === 'string' && typeof time === 'string' && /^\d\d?:\d\d/.test(time) && !date.includes(':');
  const found = pick(fields, NAMES.date);
  return isSplit && found === date ? `${date} ${time}` : found;
}

function contentIn(fields: Fields): string {
  const content = pick(fields, NAMES.content);
  if (typeof content === 'string' || typeof content === 'number') return String(content);
  if (Array.isArray(content)) return textsOf(content).join('\n\n');
  if (isRecord(content) && typeof content.text === 'string') return content.text;
  if (content !== undefined) throw new Error(`content must be text or a list of text parts, not ${quote(content)}`);
  if (fields.has('toolcalls') || NAMES.content.some((name) => fields.has(name))) return '';
  throw new Error('there is no content; put the text in "content"');
}

function label(value: unknown, name: string): string | undefined {
  const text = optionalLabel(value);
  if (text === undefined && !isBlank(value)) throw new Error(`${name} must be text, not ${quote(value)}`);
  return text;
}
