import { isRecord } from '@verbatim-memory/core/internal';
import { quote } from '../describe.ts';
import { digest } from '../digest.ts';
import { branchTo, newestLeaf, timeOrZero } from './branches.ts';
import { withoutElements } from './claude-code-text.ts';
import { keyword, optionalLabel, readEach, textsOf } from './parts.ts';
import type { ReaderContext, ReadMessage, TranscriptFormat } from './reader.ts';
import { isUserRole, readRole } from './roles.ts';

type Message = Record<string, unknown>;

/** Older replies hold the model's thinking in their text. */
const THINKING_OPENING = /<(antThinking|antthinking)>/g;

/** Each record is a conversation. */
export const claudeAi: TranscriptFormat = {
  recognises: (record) => Array.isArray(record.chat_messages),
  createReader: (context) => ({ read: (record) => readConversation(record, context), end: () => [] }),
};

function readConversation(conversation: Record<string, unknown>, context: ReaderContext): ReadMessage[] {
  const all = conversation.chat_messages;
  if (!Array.isArray(all)) throw new Error('this is not a Claude.ai conversation: it has no "chat_messages"');
  const sessionId = optionalLabel(conversation.uuid);
  // An organisation's export holds the chats of all its members.
  const userId = isRecord(conversation.account) ? optionalLabel(conversation.account.uuid) : undefined;

  const shown = activeBranch(all, conversation.current_leaf_message_uuid, context);
  context.omit('branch', all.length - shown.length);

  let previousTime: number | undefined;
  return readEach(shown, context, (message, index) => {
    if (!isRecord(message)) throw new Error(`${quote(message)} is not a message`);
    const role = readRole(message.sender);
    // `text` also holds the model's thinking and notices about its tools, so it serves only where there are no parts.
    const hasParts = Array.isArray(message.content) && message.content.length > 0;
    const typed = textsOf(hasParts ? message.content : [message.text, message.content]).join('\n\n');
    countToolCalls(message, context);
    const contents = [...pastesIn(message, context), typed].filter((content) => content !== '');
    if (role === undefined || contents.length === 0) return undefined;
    const createdAt = context.readTime(message.created_at) ?? previousTime ?? context.readTime(conversation.created_at);
    previousTime = createdAt;
    const key = optionalLabel(message.uuid) ?? String(index);
    return contents.flatMap((written) => {
      const content = role === 'assistant' ? withoutThinking(written) : written;
      if (content === '') context.omit('clutter');
      // Stored ids were made from the text with its thinking, so that must not change.
      const id = `claude-${digest(20, sessionId ?? '', key, role, written)}`;
      return content === '' ? [] : { id, role, content, createdAt, sessionId, userId };
    });
  });
}

function withoutThinking(text: string): string {
  const kept = withoutElements(text, THINKING_OPENING);
  return kept === text ? text : kept.trim();
}

function countToolCalls({ content }: Message, context: ReaderContext): void {
  for (const { type, name } of Array.isArray(content) ? content.filter(isRecord) : []) {
    if (keyword(type) === 'tool_use') context.omit(keyword(name) === 'artifacts' ? 'artifact' : 'clutter');
  }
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

/** An export that names no leaf shows its newest. One whose messages do not make a tree is read whole. */
function activeBranch(all: unknown[], leafId: unknown, context: ReaderContext): unknown[] {
  const messages = all.filter(isRecord);
  const byId = new Map(messages.map((message) => [message.uuid, message]));
  byId.delete(undefined);
  const parentOf = (message: Message): Message | undefined => byId.get(message.parent_message_uuid);
  const named = byId.get(leafId);
  if (named?.parent_message_uuid) return branchTo(named, parentOf);

  // Edits of the first message share one stand-in for a parent. Any other message without one is a gap.
  const roots = messages.filter((message) => !parentOf(message));
  const standIn = roots[0]?.parent_message_uuid;
  const isOpening = (root: Message): boolean => root.parent_message_uuid === standIn && isUserRole(root.sender);
  const isTree = byId.size === all.length && roots.length < all.length && roots.length > 0 && roots.every(isOpening);
  if (!isTree) return all;
  return branchTo(
    newestLeaf(messages, parentOf, (message) => timeOrZero(message.created_at, context)),
    parentOf,
  );
}
