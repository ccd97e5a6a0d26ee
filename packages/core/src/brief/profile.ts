import { DAY_MS } from '../base/calendar.ts';
import type { RecallResult } from '../base/types/recall.ts';
import { FRAME_TOKENS } from '../block/costs.ts';
import type { Material } from '../block/door.ts';
import type { RecallRequest } from '../block/request.ts';
import { withRowFilter } from '../search/filter.ts';
import { isStanding } from '../statements/classifier/kinds.ts';
import { LIKELY } from '../statements/classifier/likely.ts';
import { ADDRESS_SHELF, comesFirst, PROFILE_SHELF, SAFETY_SHELF } from '../statements/shelves.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import { ChosenBlock } from './choices.ts';
import { choiceOf, type Entry, entriesIn, isElsewhere, newestFirst, travels } from './entries.ts';
import { profileLayout } from './layouts.ts';
import { readShelves } from './shelves.ts';

/** Several times as many messages are read as could be shown, since some are stale or repeats. */
const TOKENS_A_MESSAGE = 5;
/** News starts this far ahead of other lines, and ends as far behind. */
const FRESH_NEWS = { worth: 0.2, halfLifeDays: 180 };
/** What is only perhaps of a standing kind leaves the profile after so many days. News may still come with what it outdates. */
const DAYS_IF_DOUBTFUL = { news: 180, other: 45 };
const ROOM_FOR_DOUBTS = 150;
const SURE_OF_NEWS = 0.7;
const [FEWEST_MESSAGES, MOST_MESSAGES] = [40, 1000];

/**
 * What always holds about the user: pins, then their name, standing instructions and safety facts, then their
 * circumstances and the latest news. It takes only what is likely enough, so it is often far under its budget. Pins may fill the budget,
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
    { shelf: SAFETY_SHELF, limit },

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
  const { room } = block;
  const entries = entriesIn(material, request).filter((entry) => belongs(entry, request));
  for (const entry of entries.sort((a, b) => scoreOf(b, request) - scoreOf(a, request) || newestFirst(a, b))) {
    const score = scoreOf(entry, request);
    block.take(choiceOf(entry, score), room - (reachOf(score, share) - FRAME_TOKENS));
  }
  return block.finish();
}

/** How many tokens the profile may have grown to with a line of this score. A doubtful line only joins a short one. */
function reachOf(score: number, share: number): number {
  return Math.min(share, Math.max(ROOM_FOR_DOUBTS, share * score ** 2));
}

function belongs(entry: Entry, request: RecallRequest): boolean {
  // How to work on another project's code does not hold here. How to answer does.
  const holdsHere = entry.isProfileDecided || travels(entry) || !isElsewhere(entry.row, request);
  const { kind, until, tellsNews, isProfileDecided, row } = entry;
  const isDoubtful =
    !isProfileDecided &&
    !entry.isNews &&
    until === undefined &&
    row.origin === '' &&
    (!isStanding(kind) || (entry.profile < SURE_OF_NEWS && kind === 'news'));
  const hasPassed = isDoubtful && request.now - row.createdAt > DAY_MS * DAYS_IF_DOUBTFUL[tellsNews ? 'news' : 'other'];
  return holdsHere && !hasPassed && !entry.row.pinned && entry.profile >= LIKELY.inProfile;
}

/** What was put there on purpose, how to answer and safety facts come first, and then news before older circumstances. */
function scoreOf(entry: Entry, { now }: RecallRequest): number {
  const halfLives = Math.max(0, now - entry.row.createdAt) / DAY_MS / FRESH_NEWS.halfLifeDays;
  const isNews = (entry.kind === 'news' || entry.kind === 'state') && entry.profile >= SURE_OF_NEWS;
  const freshness = isNews ? FRESH_NEWS.worth * (2 * 0.5 ** halfLives - 1) : 0;
  return entry.profile + Number(comesFirst(entry)) + Number(entry.isAddress || entry.isProfileDecided) + freshness;
}
