import { digest, digestReply } from './digest.ts';
import type { PromptMessage } from './types.ts';

/** A user message of the prompt, with what followed it up to the next one. */
export interface Turn {
  /** The user message's place in the prompt. */
  index: number;
  text: string;
  /** Digests: of the chat's id with this text; of all the text before it; of the last reply before it. */
  words: string;
  history: string;
  cue: string;
  /** What the assistant has said to it, step by step. */
  replies: { text: string; digest: string }[];
  /** The seal on the first signed reasoning that answered it. */
  seal: string | undefined;
  usedTools: boolean;
}

export function turnsOf(prompt: readonly PromptMessage[], sessionId: string | undefined): Turn[] {
  const turns: Turn[] = [];
  let history = '';
  let cue = '';
  prompt.forEach(({ role, text, signed }, index) => {
    const current = turns.at(-1);
    if (role === 'user') {
      const words = digest(sessionId ?? '', text);
      turns.push({ index, text, words, history, cue, replies: [], seal: undefined, usedTools: false });
      history = digest(history, role, words);
      cue = '';
    } else if (role === 'assistant') {
      if (current) current.seal ??= signed?.seal;
      if (text.trim() === '') return;
      cue = digestReply(text);
      history = digest(history, role, cue);
      current?.replies.push({ text, digest: cue });
    } else if (role === 'tool' && current) {
      current.usedTools = true;
    }
  });
  return turns;
}

/** Derived, so that a reply is stored once however many servers write it, and can be found from the prompt alone. */
export function replyId(messageId: string, replyDigest: string): string {
  return `reply-${digest(messageId, replyDigest)}`;
}
