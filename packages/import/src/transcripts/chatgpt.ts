import type { MessageInput } from '@verbatim-memory/core';
import { isRecord } from '@verbatim-memory/core/internal';
import { digest } from '../digest.ts';
import { branchTo, newestLeaf } from './branches.ts';
import { keyword, optionalLabel, readEach, textsOf } from './parts.ts';
import type { ReaderContext, TranscriptFormat } from './reader.ts';
import { readRole } from './roles.ts';

type Node = Record<string, unknown>;

/** Each record is a conversation, kept as a tree of every edit and regeneration. */
export const chatGpt: TranscriptFormat = {
  recognises: ({ mapping }) =>
    isRecord(mapping) && Object.values(mapping).some((node) => isRecord(node) && 'message' in node),
  createReader: (context) => ({ read: (record) => readConversation(record, context), end: () => [] }),
};

function readConversation(conversation: Record<string, unknown>, context: ReaderContext): MessageInput[] {
  const { mapping } = conversation;
  if (!isRecord(mapping)) throw new Error('this is not a ChatGPT conversation: it has no "mapping"');
  const nodes = new Map<unknown, Node>();
  for (const [id, node] of Object.entries(mapping)) if (isRecord(node)) nodes.set(id, node);
  const parentOf = (node: Node): Node | undefined => nodes.get(node.parent);
  const leaf = nodes.get(conversation.current_node) ?? newestLeaf([...nodes.values()], parentOf, timeOf);
  const branch = branchTo(leaf, parentOf);
  const sessionId = optionalLabel(conversation.conversation_id ?? conversation.id) ?? optionalLabel(branch[0]?.id);
  const spoken = branch
    .map((node) => node.message)
    .filter(isRecord)
    .filter(isShown);
  const countMessages = (among: Node[]): number => among.filter((node) => isRecord(node.message)).length;
  context.omit('branch', countMessages([...nodes.values()]) - countMessages(branch));
  context.omit('clutter', countMessages(branch) - spoken.length);
  if (keyword(String(conversation.is_do_not_remember)) === 'true') {
    context.omit('doNotRemember', spoken.length);
    return [];
  }

  let previousTime: number | undefined;
  return readEach(spoken, context, (message, index) => {
    const role = readRole(isRecord(message.author) ? message.author.role : undefined);
    const content = textOf(message.content);
    if (role === 'user') context.omit('attachment', countAttachments(message));
    if (role === undefined || content.trim() === '') return undefined;
    const createdAt =
      context.readTime(message.create_time || undefined) ?? previousTime ?? context.readTime(conversation.create_time);
    previousTime = createdAt;
    return {
      // "Branch in new chat" copies messages with their ids, so the conversation is no part of this one.
      id: `gpt-${digest(20, optionalLabel(message.id) ?? `${sessionId} ${index}`, role, content)}`,
      role,
      content: role === 'assistant' ? withoutMarkers(content) : content,
      createdAt,
      sessionId,
    };
  });
}

function timeOf({ message }: Node): number {
  return (isRecord(message) && Number(message.create_time)) || 0;
}

/** Custom instructions are hidden, and a tool call is an assistant message addressed to the tool. */
function isShown({ metadata, recipient, channel }: Node): boolean {
  const isHidden = isRecord(metadata) && metadata.is_visually_hidden_from_conversation === true;
  return !isHidden && (keyword(recipient) ?? 'all') === 'all' && keyword(channel) !== 'analysis';
}

/** An image is both an attachment and a part, where the export lists it at all. */
function countAttachments({ metadata, content }: Node): number {
  const listed = isRecord(metadata) && Array.isArray(metadata.attachments) ? metadata.attachments : [];
  const parts: unknown[] = isRecord(content) && Array.isArray(content.parts) ? content.parts : [];
  return Math.max(listed.length, parts.filter((part) => isRecord(part) && 'asset_pointer' in part).length);
}

function textOf(content: unknown): string {
  if (!isRecord(content)) return '';
  const type = keyword(content.content_type) ?? 'text';
  return type === 'text' || type === 'multimodal_text' ? textsOf(content.parts).join('\n\n') : '';
}

/** The page draws citations and links from these markers. Only an entity's marker holds words of the sentence. */
function withoutMarkers(text: string): string {
  return text
    .replace(/\ue200entity\ue202\["[^"]*",\s*"([^"]*)"[^\ue200\ue201]*\ue201/g, '$1')
    .replace(/ ?(\ue200[^\ue200\ue201]*\ue201|【[\d:]+†[^【】]*】)|[\ue203\ue204\ue206]/g, '');
}
