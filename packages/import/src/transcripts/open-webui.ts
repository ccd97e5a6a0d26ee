import type { MessageInput } from '@verbatim-memory/core';
import { isRecord } from '@verbatim-memory/core/internal';
import { quote } from '../describe.ts';
import { digest } from '../digest.ts';
import { withoutElements } from './claude-code-text.ts';
import { branchTo, optionalLabel, readEach, textsOf } from './parts.ts';
import type { ReaderContext, TranscriptFormat } from './reader.ts';
import { readRole } from './roles.ts';

/** The page folds reasoning and tool calls into the reply's own text. */
const FOLDED_OPENING = /<(details(?= type="[a-z_]+")|think(?=>))[^>]{0,100000}>/g;

/** Each record is a chat, which holds a tree of every edit and regeneration. */
export const openWebUi: TranscriptFormat = {
  recognises(record) {
    const { history, messages } = chatIn(record);
    const hasTree = isRecord(history) && isRecord(history.messages);
    return hasTree || (isRecord(record.chat) && Array.isArray(messages));
  },
  createReader: (context) => ({ read: (record) => readChat(record, context), end: () => [] }),
};

/** Older exports have no envelope around a chat. */
function chatIn(record: Record<string, unknown>): Record<string, unknown> {
  return isRecord(record.chat) ? record.chat : record;
}

function readChat(record: Record<string, unknown>, context: ReaderContext): MessageInput[] {
  const chat = chatIn(record);
  const shown = shownMessages(chat, context);
  const firstId = isRecord(shown[0]) ? shown[0].id : undefined;
  const sessionId = optionalLabel(record.id) ?? optionalLabel(firstId);

  let previousTime: number | undefined;
  return readEach(shown, context, (message) => {
    if (!isRecord(message)) throw new Error(`${quote(message)} is not a message`);
    context.omit('attachment', Array.isArray(message.files) ? message.files.length : 0);
    const role = readRole(message.role);
    const text = textsOf([message.content].flat()).join('\n\n');
    const content = role === 'assistant' ? withoutElements(text, FOLDED_OPENING).trim() : text;
    if (role === undefined || content === '') return undefined;
    const createdAt =
      context.readTime(message.timestamp) ?? previousTime ?? context.readTime(record.created_at ?? chat.timestamp);
    previousTime = createdAt;
    // A cloned chat copies messages with their ids, so the chat is no part of this one.
    const key = optionalLabel(message.id) ?? `${sessionId} ${shown.indexOf(message)}`;
    return { id: `webui-${digest(20, key, role, content)}`, role, content, createdAt, sessionId };
  });
}

function shownMessages({ history, messages }: Record<string, unknown>, context: ReaderContext): unknown[] {
  const tree = isRecord(history) && isRecord(history.messages) ? history.messages : undefined;
  if (!tree && !Array.isArray(messages)) throw new Error('this is not an Open WebUI chat: it has no "messages"');
  const nodes = new Map<unknown, Record<string, unknown>>();
  for (const [id, node] of Object.entries(tree ?? {})) if (isRecord(node)) nodes.set(id, node);

  const leaf = isRecord(history) ? nodes.get(history.currentId) : undefined;
  const listed = Array.isArray(messages) && messages.length > 0 ? messages : [...nodes.values()];
  const shown = leaf ? branchTo(leaf, (node) => nodes.get(node.parentId)) : listed;
  context.omit('branch', nodes.size - shown.length);
  return shown;
}
