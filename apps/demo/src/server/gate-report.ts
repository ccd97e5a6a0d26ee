import type { Skipped } from '@verbatim-memory/core';
import type { Dropped, GateReport, GateVerdict } from '../common/types.ts';
import { sweep } from './forgetting/sweep.ts';
import { toSaid, type User } from './user.ts';

const MOST_EXAMINED = 500;

/** `undefined` if it was skipped for another reason than the gate. */
export function gateVerdictOf({ scores, why }: Skipped): GateVerdict | undefined {
  return scores && why !== undefined ? { ...scores, why } : undefined;
}

/** Newest first. */
export async function gateReport(user: User): Promise<GateReport> {
  await sweep(user);
  const dropped = user.journal
    .entries()
    .flatMap(({ id, role, text, createdAt, chatId, project, dropped: scores }): Dropped[] => {
      return scores && text !== undefined ? [{ id, role, text, createdAt, chatId, project, scores }] : [];
    });

  dropped.reverse();
  if (!user.journal.isGateOn()) return { dropped, wouldDrop: [], examined: 0 };

  // A dry run in an empty scope meets the stored history as if for the first time, and writes nothing.
  const stored = (await user.scope.list({ order: 'desc', limit: MOST_EXAMINED })).messages.reverse();
  const { skipped } = await user.plainMemory.scope({ userId: user.account.id, agentId: 'gate-preview' }).remember(
    stored.map(({ role, content, createdAt, sessionId, project }) => ({
      role,
      content,
      createdAt,
      sessionId,
      project,
    })),
    { gate: true, dryRun: true },
  );
  const wouldDrop = skipped.flatMap((skip): Dropped[] => {
    const message = stored[skip.index];
    const scores = gateVerdictOf(skip);
    return message && scores ? [{ ...toSaid(message), scores }] : [];
  });
  return { dropped, wouldDrop: wouldDrop.reverse(), examined: stored.length };
}
