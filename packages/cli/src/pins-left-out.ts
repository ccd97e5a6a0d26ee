import type { Scope } from '@verbatim-memory/core';
import { allMessages } from '@verbatim-memory/import/internal/all-messages';
import { quote } from '@verbatim-memory/import/internal/describe';
import { BRIEF_BUDGET } from './hooks/output.ts';
import { plural } from './plural.ts';

/** Says which pins a new chat in this project would not be given whole, if any. */
export async function describePinsLeftOut(scope: Scope, project: string | undefined): Promise<string | undefined> {
  const brief = await scope.brief({ project, budget: BRIEF_BUDGET });
  if (!brief.warnings.some(({ code }) => code === 'PINS_LEFT_OUT')) return undefined;
  const whole = new Set(brief.messages.flatMap(({ id, excerpt, content }) => (excerpt === content.trim() ? id : [])));
  const leftOut: string[] = [];
  for await (const { id, pinned, content } of allMessages(scope, {}))
    if (pinned && !whole.has(id)) leftOut.push(content);
  if (leftOut[0] === undefined) return undefined;
  return (
    `A chat's brief of ${BRIEF_BUDGET} tokens has no room for ${plural(leftOut.length, 'pinned message')}, ` +
    `starting with ${quote(leftOut[0])}. Recall still finds them. Pin less, or raise VERBATIM_HOOK_BUDGET.`
  );
}
