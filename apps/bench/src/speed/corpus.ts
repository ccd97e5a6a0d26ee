import type { MessageInput } from '@verbatim-memory/core';
import type { Person } from '../datasets/chats.ts';
import type { Dataset } from '../datasets/history.ts';
import { messagesOf } from '../turns/played.ts';

const MESSAGES_PER_CHAT = 25;
const FIRST_MESSAGE_AT = Date.UTC(2021, 0, 1);
const ABOUT_THIS_MANY_QUESTIONS = 150;

/** A history of any length: real messages repeated, a minute apart, each with a word of its own so the vocabulary grows. */
export interface Corpus {
  messages(start: number, count: number): MessageInput[];
  questions: string[];
}

export function corpusFrom(datasets: readonly Dataset[]): Corpus {
  const histories = datasets[0]?.histories ?? [];
  const pool = histories.flatMap((history) => history.messages);
  const questions = histories.flatMap((history) => history.questions.map((question) => question.text));
  return corpusOf(pool, questions);
}

/** Its even places are the user's, and each odd one is the reply. */
export function corpusOfChats(people: readonly Person[]): Corpus {
  const chats = people.flatMap((person) => person.chats);
  const questions = chats.flatMap(({ turns }) => turns.map(({ user }) => user));
  return corpusOf(chats.flatMap(messagesOf), questions);
}

/** The word that only the message at this place has. */
export function ownWordOf(place: number): string {
  return `tag${place.toString(36)}`;
}

/** Up to `count` different places, evenly apart. */
export function spreadOver(size: number, count: number): number[] {
  return [...new Set(Array.from({ length: count }, (_, index) => Math.floor(((index + 0.5) * size) / count)))];
}

function corpusOf(pool: readonly MessageInput[], questions: readonly string[]): Corpus {
  const step = Math.max(1, Math.round(questions.length / ABOUT_THIS_MANY_QUESTIONS));
  const message = (index: number): MessageInput => {
    const { role, name, content } = pool[index % pool.length] as MessageInput;
    const sessionId = `chat-${Math.floor(index / MESSAGES_PER_CHAT)}`;
    return {
      role,
      name,
      content: `${content} ${ownWordOf(index)}`,
      createdAt: FIRST_MESSAGE_AT + index * 60_000,
      sessionId,
    };
  };
  return {
    messages: (start, count) => Array.from({ length: count }, (_, offset) => message(start + offset)),
    questions: questions.filter((_, index) => index % step === 0),
  };
}
