import type { Material } from '../block/door.ts';
import type { RecallRequest } from '../block/request.ts';
import { asShared, mergeMaterial } from '../block/shared-material.ts';
import { withRowFilter } from '../search/filter.ts';
import { DATED_SHELF, LASTING_SHELF, NOTE_SHELF, TOOL_SHELF } from '../statements/shelves.ts';
import type { ReadTransaction, ScopeContext } from '../store/scope-context.ts';
import { type Progress, readProgress } from './progress.ts';
import { readShelves } from './shelves.ts';

/** All that a brief is made from. Nothing is read after this. */
export interface BriefMaterial extends Material, Progress {}

/** Several times as many messages are read as could be shown, since some are stale or repeats. */
const TOKENS_A_MESSAGE = 6;
const [FEWEST_MESSAGES, MOST_MESSAGES] = [100, 2000];
const DATED_MESSAGES = 40;

/** Shared scopes add what lasts in them. Where the work stands is the scope's own affair. */
export async function gatherWithShared(context: ScopeContext, request: RecallRequest): Promise<BriefMaterial> {
  const gatherFrom = async (scope: ScopeContext): Promise<BriefMaterial> => {
    const narrowed = await withRowFilter(scope, request);
    return scope.read((tx) => gather(tx, narrowed));
  };
  const own = await gatherFrom(context);
  const parts: Material[] = [own];
  for (const [place, { label, context: scope }] of context.shared.entries()) {
    parts.push(await asShared(await gatherFrom(scope), label, place));
  }
  return { ...own, ...mergeMaterial(parts) };
}

/** What lasts, from the whole history, and where the work stands. */
export async function gather(tx: ReadTransaction, request: RecallRequest): Promise<BriefMaterial> {
  const limit = Math.min(MOST_MESSAGES, Math.max(FEWEST_MESSAGES, Math.ceil(request.budget / TOKENS_A_MESSAGE)));
  const progress = await readProgress(tx, request);
  const searches = [
    { shelf: LASTING_SHELF, limit },
    { shelf: NOTE_SHELF, limit },
    { shelf: DATED_SHELF, limit: DATED_MESSAGES },
    { shelf: TOOL_SHELF, limit: FEWEST_MESSAGES },
  ];
  return {
    ...progress,
    ...(await readShelves(tx, request, 'brief', searches, [...progress.lastChat, ...progress.reports])),
  };
}
