import type { MessageInput } from '@verbatim-memory/core';
import { isRecord } from '@verbatim-memory/core/internal';
import { quote } from '../describe.ts';
import { digest } from '../digest.ts';
import { branchTo, optionalLabel, readEach, textsOf } from './parts.ts';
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

  const shown = activeBranch(all, conversation.current_leaf_message_uuid);
  context.omit('branch', all.length - shown.length);

  let previousTime: number | undefined;
  return readEach(shown, context, (message) => {
    if (!isRecord(message)) throw new Error(`${quote(message)} is not a message`);
    const role = readRole(message.sender);
    // `text` also holds the model's thinking and notices about its tools, so it serves only where there are no parts.
    const hasParts = Array.isArray(message.content) && message.content.length > 0;
    const typed = textsOf(hasParts ? message.content : [message.text, message.content]).join('\n\n');
    const contents = [...pastesIn(message, context), typed].filter((content) => content !== '');
    if (role === undefined || contents.length === 0) return undefined;
    const createdAt = context.readTime(message.created_at) ?? previousTime ?? context.readTime(conversation.created_at);
    previousTime = createdAt;
    const key = optionalLabel(message.uuid) ?? String(all.indexOf(message));
    return contents.map((content) => {
      return { id: `claude-${digest(20, sessionId ?? '', key, role, content)}`, role, content, createdAt, sessionId };
    });
  });
}

/** A long paste is exported as an attachment. The tags keep its words from counting as the person's own. */
function pastesIn({ attachments, files }: Record<string, unknown>, context: ReaderContext): string[] {
  const attached = Array.isArray(attachments) ? attachments.filter(isRecord) : [];
  const pastes = attached.flatMap(({ file_name: name, extracted_content: text }) => {
    if (typeof text !== 'string' || text.trim() === '') return [];
    const label = optionalLabel(name)
      ?.replace(/["<>\s]+/g, ' ')
      .slice(0, 100);
    return `<pasted_content${label ? ` name="${label}"` : ''}>\n${text}\n</pasted_content>`;
  });
  context.omit('attachment', attached.length - pastes.length + (Array.isArray(files) ? files.length : 0));
  return pastes;
}

/** Claude.ai may send a list of links in place of the data. This says what to fetch, and repeats no link. */
export function adviceOnManifest({ data_files: files }: Record<string, unknown>): string | undefined {
  const linked = Array.isArray(files) ? files.filter(isRecord).filter((file) => 'export_url' in file) : [];
  if (linked.length === 0) return undefined;
  const names = linked.filter(({ category }) => category === 'conversations').map(({ filename }) => quote(filename));
  const wanted = names.join(', ') || 'the conversations archive';
  return `this is Claude.ai's list of download links, and holds no chats; open the "export_url" of ${wanted} in a browser that is signed in, and import what it downloads`;
}

/** An export that does not say which branch is shown is read whole. */
function activeBranch(messages: unknown[], leafId: unknown): unknown[] {
  const byId = new Map(messages.filter(isRecord).map((message) => [message.uuid, message]));
  byId.delete(undefined);
  const leaf = byId.get(leafId);
  if (!leaf?.parent_message_uuid) return messages;
  return branchTo(leaf, (message) => byId.get(message.parent_message_uuid));
}
