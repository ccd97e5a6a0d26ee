import type { MessageInput } from '@verbatim-memory/core';
import { isRecord } from '@verbatim-memory/core/internal';
import { quote } from '../describe.ts';
import { digest } from '../digest.ts';
import { branchTo, optionalDate, optionalLabel, readEach, textsOf } from './parts.ts';
import type { ReaderContext, TranscriptFormat } from './reader.ts';
import { readRole } from './roles.ts';

/** Each record is a conversation. */
export const claudeAi: TranscriptFormat = {
  recognises: (record) => Array.isArray(record.chat_messages),
  createReader: (context) => ({ read: (record) => readConversation(record, context), end: () => [] }),
};

function readConversation(conversation: Record<string, unknown>, context: ReaderContext): MessageInput[] {
  const all = conversation.chat_messages;
  if (!Array.isArray(all)) throw new Error('this is not a Claude.ai conversation: it has no "chat_messages"');
  const sessionId = optionalLabel(conversation.uuid);

  let previousTime: number | undefined;
  return readEach(activeBranch(all, conversation.current_leaf_message_uuid), context, (message) => {
    if (!isRecord(message)) throw new Error(`${quote(message)} is not a message`);
    const role = readRole(message.sender);
    // `text` also holds the model's thinking and notices about its tools, so it serves only where there are no parts.
    const hasParts = Array.isArray(message.content) && message.content.length > 0;
    const content = textsOf(hasParts ? message.content : [message.text, message.content]).join('\n\n');
    if (role === undefined || content === '') return undefined;
    const createdAt =
      optionalDate(message.created_at, context) ?? previousTime ?? optionalDate(conversation.created_at, context);
    previousTime = createdAt;
    const key = optionalLabel(message.uuid) ?? String(all.indexOf(message));
    return { id: `claude-${digest(20, sessionId ?? '', key, role, content)}`, role, content, createdAt, sessionId };
  });
}

/** An export that does not say which branch is shown is read whole. */
function activeBranch(messages: unknown[], leafId: unknown): unknown[] {
  const byId = new Map(messages.filter(isRecord).map((message) => [message.uuid, message]));
  byId.delete(undefined);
  const leaf = byId.get(leafId);
  if (!leaf?.parent_message_uuid) return messages;
  return branchTo(leaf, (message) => byId.get(message.parent_message_uuid));
}
