import type { Category, Scope, StoredMessage } from '@verbatim-memory/core';
import type { Remembered, TimelinePage } from '../common/types.ts';
import { toSaid } from './user.ts';

export interface TimelineQuery {
  category?: Category;
  /** A word or a phrase. */
  search?: string;
  /** ISO 8601, exclusive. */
  until?: string;
  cursor?: string;
  limit: number;
}

const MOST_APPROXIMATE = 10;

/** Newest first. */
export async function readTimeline(scope: Scope, { search, until, ...page }: TimelineQuery): Promise<TimelinePage> {
  const { messages, cursor } = await scope.list({ ...page, where: { contains: search, until }, order: 'desc' });
  const isMiss = search !== undefined && messages.length === 0 && page.cursor === undefined;
  if (!isMiss) return { cursor, messages: messages.map(toRemembered) };

  // People seldom remember their exact words, or their order.
  const recalled = await scope.recall(search, { where: { until } });
  const closest = recalled.messages
    .filter(({ categories }) => page.category === undefined || categories.includes(page.category))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_APPROXIMATE)
    .sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime());
  return { messages: closest.map(toRemembered), isApproximate: true };
}

function toRemembered(message: StoredMessage): Remembered {
  const replaced = message.statements.filter(({ replacedBy }) => replacedBy).map(({ start, end }) => ({ start, end }));
  return { ...toSaid(message), categories: message.categories, replaced };
}
