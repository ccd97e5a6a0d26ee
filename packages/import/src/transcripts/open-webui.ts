import { isRecord } from '@verbatim-memory/core/internal';
import { quote } from '../describe.ts';
import { digest } from '../digest.ts';
import { branchTo, newestLeaf, timeOrZero } from './branches.ts';
import { withoutElements } from './claude-code-text.ts';
import { keyword, optionalLabel, readEach, textsOf } from './parts.ts';
import type { ReaderContext, ReadMessage, TranscriptFormat } from './reader.ts';
import { isUserRole, readRole } from './roles.ts';

type Node = Record<string, unknown>;

/** The page folds reasoning and tool calls into the reply's own text. */
const FOLDED_OPENING = /<(details(?= type="[a-z_]+")|think(?=>))/g;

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

function readChat(record: Record<string, unknown>, context: ReaderContext): ReadMessage[] {
  const chat = chatIn(record);
  const shown = shownMessages(chat, context);
  const firstId = isRecord(shown[0]) ? shown[0].id : undefined;
  const sessionId = optionalLabel(record.id) ?? optionalLabel(firstId);
  // An administrator's export holds the chats of every user.
  const userId = optionalLabel(record.user_id);

  let previousTime: number | undefined;
  return readEach(shown, context, (message, index) => {
    if (!isRecord(message)) throw new Error(`${quote(message)} is not a message`);
    context.omit('attachment', Array.isArray(message.files) ? message.files.length : 0);
    const role = readRole(message.role);
    const text = textsOf([message.content].flat()).join('\n\n');
    const content = role === 'assistant' ? unfolded(text) || unfolded(outputText(message)) : text;
    if (role === undefined || content === '') return undefined;
    const createdAt =
      context.readTime(message.timestamp) ?? previousTime ?? context.readTime(record.created_at ?? chat.timestamp);
    previousTime = createdAt;
    // A cloned chat copies messages with their ids, so the chat is no part of this one.
    const key = optionalLabel(message.id) ?? `${sessionId} ${index}`;
    return { id: `webui-${digest(20, key, role, content)}`, role, content, createdAt, sessionId, userId };
  });
}

function unfolded(text: string): string {
  return withoutElements(text, FOLDED_OPENING).trim();
}

/** A newer reply may have its words only in `output`, among items of reasoning and tool calls. */
function outputText({ output }: Node): string {
  const items = Array.isArray(output) ? output.filter(isRecord) : [];
  const spoken = items.filter(({ type }) => keyword(type) === 'message');
  return spoken.flatMap(({ content }) => textsOf([content].flat())).join('\n\n');
}

function shownMessages({ history, messages }: Record<string, unknown>, context: ReaderContext): unknown[] {
  const tree = isRecord(history) && isRecord(history.messages) ? history.messages : undefined;
  if (!tree && !Array.isArray(messages)) throw new Error('this is not an Open WebUI chat: it has no "messages"');
  const nodes = new Map<unknown, Node>();
  for (const [id, node] of Object.entries(tree ?? {})) if (isRecord(node)) nodes.set(id, node);

  const parentOf = (node: Node): Node | undefined => nodes.get(node.parentId);
  const all = [...nodes.values()];
  const list = Array.isArray(messages) && messages.length > 0 ? messages : undefined;
  const isTree = all.some(parentOf) && all.every((node) => parentOf(node) || (!node.parentId && isUserRole(node.role)));
  const newest = isTree && !list ? newestLeaf(all, parentOf, (node) => timeOrZero(node.timestamp, context)) : undefined;
  const leaf = (isRecord(history) ? nodes.get(history.currentId) : undefined) ?? newest;
  const shown = leaf ? branchTo(leaf, parentOf) : (list ?? all);
  context.omit('branch', nodes.size - shown.length);
  return shown;
}
