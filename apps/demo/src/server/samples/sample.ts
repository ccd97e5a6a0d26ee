import type { MessageInput, Scope } from '@verbatim-memory/core';
import type { Suggestion } from '../../common/types.ts';

export interface Sample {
  /** Begins each of its ids. No two samples share one, so an export of one imports beside the other. */
  idPrefix: string;
  /** A chat's place is part of its ids, so new ones go last. In each, the user speaks first and the two take turns. */
  chats: { daysAgo: number; project?: string; turns: string[] }[];
  suggestions: Suggestion[];
}

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** The sample under the ids that it has in this scope, if any of its chats is there. An import brings its own ids. */
export async function findLoaded(scope: Scope, sample: Sample): Promise<Sample | undefined> {
  for (const [chat, { turns }] of sample.chats.entries()) {
    const idEnd = `${chat}-0`;
    const { messages } = await scope.list({ where: { contains: turns[0] } });
    const opener = messages.find(({ id, content }) => content === turns[0] && id.endsWith(`-${idEnd}`));
    if (opener) return { ...sample, idPrefix: opener.id.slice(0, -idEnd.length) };
  }
  return undefined;
}

/** The ids are fixed, so loading it twice adds nothing, and brings back nothing that was forgotten. */
export function messagesOf({ idPrefix, chats }: Sample, now: number): MessageInput[] {
  return chats.flatMap(({ daysAgo, project, turns }, chat) =>
    turns.map((content, turn) => ({
      id: `${idPrefix}${chat}-${turn}`,
      role: turn % 2 === 0 ? 'user' : 'assistant',
      content,
      createdAt: now - daysAgo * DAY_MS + turn * MINUTE_MS,
      sessionId: `${idPrefix}${chat}`,
      project,
    })),
  );
}
