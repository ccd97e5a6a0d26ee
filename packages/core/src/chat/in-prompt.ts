import { stripBlocks } from '../block/strip-blocks.ts';
import type { Call } from './call.ts';
import { type ChatState, firstVisibleIndex } from './chat-state.ts';
import { digestReply } from './digest.ts';
import { replyId, type Turn } from './turns.ts';
import type { PromptMessage } from './types.ts';
import { leadingMessages } from './user-words.ts';

/** The messages that the model will read, without any block that came in them. */
export function visibleMessages(call: Call): Pick<PromptMessage, 'role' | 'text'>[] {
  return call.prompt.slice(firstVisibleIndex(call)).map(({ role, text }) => ({ role, text: stripBlocks(text) }));
}

/** The stored messages that the model will read anyway, as the messages of this chat. */
export function idsInPrompt(call: Call, state: ChatState): string[] {
  const inTurn = [
    ...state.sameWords.map(({ messageId }) => messageId),
    ...leadingMessages(call, state).map(({ id }) => id),
  ];
  const inHistory = state.visible.flatMap((record) => {
    const turn = call.earlier[state.history.indexOf(record)];
    const replies = (turn ? replyDigests(turn) : record.answers).map((each) => replyId(record.messageId, each));
    return [record.messageId, ...(record.leading ?? []), ...replies];
  });

  return [...new Set([state.messageId, ...inTurn, ...inHistory])];
}

/** A prefilled reply is stored whole, and may come back in two messages. */
function replyDigests({ replies }: Turn): string[] {
  const [first, second] = replies;
  const digests = replies.map((reply) => reply.digest);
  return first && second ? [...digests, digestReply(first.text + second.text)] : digests;
}
