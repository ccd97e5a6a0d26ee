import type { Role } from '@verbatim-memory/core';

export interface HistoryMessage {
  id: string;
  role: Role;
  name?: string;
  content: string;
  /** Epoch milliseconds. */
  createdAt: number;
  sessionId: string;
}

export interface Question {
  text: string;
  kind: string;
  /** Ids of the messages that the data set's authors labelled as holding the answer. */
  evidence: string[];
}

/** One person's whole past, oldest first, with the questions asked after it. */
export interface History {
  id: string;
  messages: HistoryMessage[];
  questions: Question[];
  /** When the questions are asked, in epoch milliseconds, where the data set says. */
  askedAt?: number;
}

export interface Dataset {
  name: string;
  histories: History[];
}

/** The data sets cite a few messages that do not exist. A question left without evidence cannot be scored. */
export function toHistory(id: string, messages: HistoryMessage[], questions: readonly Question[]): History {
  const known = new Set(messages.map((message) => message.id));
  const scorable = questions.flatMap((question) => {
    const evidence = [...new Set(question.evidence)].filter((cited) => known.has(cited));
    return evidence.length > 0 ? { ...question, evidence } : [];
  });
  return { id, messages, questions: scorable };
}

/** When a history's questions are asked. */
export function endOf({ messages, askedAt }: History): number {
  return askedAt ?? messages.at(-1)?.createdAt ?? 0;
}

/** The data sets time their chats, but not their turns. */
export const TURN_INTERVAL_MS = 1000;
