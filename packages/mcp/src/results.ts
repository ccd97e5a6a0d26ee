import type { Category, Scope } from '@verbatim-memory/core';
import { conflictLines, listAsBlock } from '@verbatim-memory/core/adapter';

export async function listText(
  scope: Scope,
  options: { limit: number; category?: Category; cursor?: string; timeZone?: string; project?: string },
): Promise<string> {
  const { timeZone, project, ...page } = options;
  const { text, conflicts, cursor } = await listAsBlock(scope, { ...page, order: 'desc' }, { timeZone, project });
  const more = cursor === undefined ? '' : `\nFor earlier messages, call again with cursor ${JSON.stringify(cursor)}.`;
  return (text || 'There is nothing to list.') + conflictLines(conflicts) + more;
}
