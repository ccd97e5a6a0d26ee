import { readFileSync } from 'node:fs';
import type { ChatLine } from '@verbatim-memory/core';

export interface ChatTurn {
  text: string;
  /** `none`, or `advice`. */
  label: string;
  /** The exchange before it. */
  chat: ChatLine[];
}

/** Model-written chats that lean only on themselves. A line is `label | turn => reply`, and a blank one ends a chat. */
export function readSelfContainedTurns(): ChatTurn[] {
  let chat: ChatLine[] = [];
  return readFileSync(new URL('chats.txt', import.meta.url), 'utf8')
    .split('\n')
    .flatMap((line) => {
      const [, label, text, reply] = /^(\w+) \| (.+) => (.+)$/s.exec(line.replaceAll('\\n', '\n')) ?? [];
      const before = chat;
      chat =
        text && reply
          ? [
              { role: 'user', content: text },
              { role: 'assistant', content: reply },
            ]
          : [];
      return label && text ? { text, label, chat: before } : [];
    });
}
