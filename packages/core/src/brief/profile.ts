import type { RecallResult } from '../base/types/recall.ts';
import { FRAME_TOKENS } from '../block/costs.ts';
import type { Material } from '../block/door.ts';
import type { RecallRequest } from '../block/request.ts';
import { withRowFilter } from '../search/filter.ts';
import { ADDRESS_SHELF, PROFILE_SHELF } from '../statements/shelves.ts';
import { LIKELY_IN_PROFILE } from '../statements/stored.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import { ChosenBlock } from './choices.ts';
import { choiceOf, type Entry, entriesIn, isElsewhere, newestFirst, travels } from './entries.ts';
import { profileLayout } from './layouts.ts';
import { readShelves } from './shelves.ts';

/** Several times as many messages are read as could be shown, since some are stale or repeats. */
const TOKENS_A_MESSAGE = 5;
const [FEWEST_MESSAGES, MOST_MESSAGES] = [40, 1000];

/**
 * What always holds about the user: pins, then their name and standing instructions, then lasting
 * constraints. It takes only what is likely enough, so it is often far under its budget. Pins may fill the budget,
 * and the rest gets up to `share` tokens of what they leave.
 */
export async function profile(
  context: ScopeContext,
  request: RecallRequest,
  share: number = request.budget,
): Promise<RecallResult> {
  request.signal?.throwIfAborted();
  const limit = Math.min(MOST_MESSAGES, Math.max(FEWEST_MESSAGES, Math.ceil(share / TOKENS_A_MESSAGE)));
  const searches = [
    { shelf: ADDRESS_SHELF, limit },
    { shelf: PROFILE_SHELF, limit },
  ];
  // What is true of a person is as true in whichever project they said it.
  const anywhere = await withRowFilter(context, { ...request, project: undefined });
  const material = await context.read((tx) => readShelves(tx, anywhere, 'profile', searches));
  request.signal?.throwIfAborted();
  return composeProfile(material, request, share);
}

function composeProfile(material: Material, request: RecallRequest, share: number): RecallResult {
  const block = new ChosenBlock(material, request, profileLayout(request));
  const floor = block.room - (share - FRAME_TOKENS);
  const entries = entriesIn(material, request).filter((entry) => belongs(entry, request));
  for (const entry of entries.sort((a, b) => scoreOf(b) - scoreOf(a) || newestFirst(a, b))) {
    block.take(choiceOf(entry, scoreOf(entry)), floor);
  }
  return block.finish();
}

function belongs(entry: Entry, request: RecallRequest): boolean {
  // How to work on another project's code does not hold here. How to answer does.
  const holdsHere = entry.isProfileDecided || travels(entry) || !isElsewhere(entry.row, request);
  return holdsHere && !entry.row.pinned && entry.profile >= LIKELY_IN_PROFILE;
}

/** What was put there on purpose and how to answer come before what to bear in mind. */
function scoreOf({ profile, isAddress, isProfileDecided }: Entry): number {
  return profile + Number(isAddress || isProfileDecided);
}
