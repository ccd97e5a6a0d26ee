import type { Category, Scope } from '@verbatim-memory/core';
import { conflictLines, formatLines, linesOf } from '@verbatim-memory/core/adapter';

/** A listing is for finding a message, and one pasted log should not fill it. Recall shows the parts that matter. */
const LISTED_CHARACTERS = 500;
const graphemes = new Intl.Segmenter();

export async function listText(
  scope: Scope,
  options: { limit: number; category?: Category; cursor?: string; timeZone?: string; project?: string },
): Promise<string> {
  const { timeZone, project, ...page } = options;
  const { messages, cursor } = await scope.list({ ...page, order: 'desc' });
  if (messages.length === 0) return 'There is nothing to list.';
  const ids = new Set(messages.map(({ id }) => id));
  const conflicts = (await scope.conflicts()).filter(({ earlier, later }) => ids.has(earlier) || ids.has(later));
  const shown = messages.toReversed().map((message) => ({ ...message, excerpt: beginning(message.content) }));
  const more = cursor === undefined ? '' : `\nFor earlier messages, call again with cursor ${JSON.stringify(cursor)}.`;
  return formatLines(linesOf(shown, { timeZone, project, conflicts, showIds: true })) + conflictLines(conflicts) + more;
}

function beginning(content: string): string {
  if (content.length <= LISTED_CHARACTERS) return content;
  const cut = graphemes.segment(content.slice(0, 2 * LISTED_CHARACTERS)).containing(LISTED_CHARACTERS)?.index;
  return `${content.slice(0, cut)} …`;
}
