import type { RecallResult } from '../base/types/recall.ts';
import type { Material } from '../block/material.ts';
import type { RecallRequest } from '../block/request.ts';
import { withRowFilter } from '../search/filter.ts';
import { ADDRESS_SHELF, PROFILE_SHELF } from '../statements/shelves.ts';
import { originOf } from '../store/origin.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import { type Entry, isElsewhere, newestFirst, standingIn, travels } from './entries.ts';
import { takePins } from './pins.ts';
import { ProfileBlock } from './profile-block.ts';
import { readShelves } from './shelves.ts';

/** The profile is paid for in every chat, so a statement must be about as likely to belong as not. */
export const LEAST_LIKELY = 0.45;
/** A note was meant to be kept, so it gets the benefit of the doubt. */
const LEAST_LIKELY_NOTE = 0.4;
/** In characters. What always holds is soon said, and a long passage would crowd out several. */
const LONGEST_ENTRY = 300;

/** Several times as many messages are read as could be shown, since some are stale or repeats. */
const TOKENS_A_MESSAGE = 5;
const [FEWEST_MESSAGES, MOST_MESSAGES] = [40, 1000];

/**
 * What always holds about the user: pins, then their name and standing instructions, then lasting
 * constraints. It takes only what is likely enough, so it is often far under its budget.
 */
export async function profile(context: ScopeContext, request: RecallRequest): Promise<RecallResult> {
  request.signal?.throwIfAborted();
  const limit = Math.min(MOST_MESSAGES, Math.max(FEWEST_MESSAGES, Math.ceil(request.budget / TOKENS_A_MESSAGE)));
  const searches = [
    { shelf: ADDRESS_SHELF, limit },
    { shelf: PROFILE_SHELF, limit },
  ];
  // What is true of a person is as true in whichever project they said it.
  const anywhere = await withRowFilter(context, { ...request, project: undefined });
  const material = await context.read((tx) => readShelves(tx, anywhere, searches));
  request.signal?.throwIfAborted();
  return composeProfile(material, request);
}

export function composeProfile(material: Material, request: RecallRequest): RecallResult {
  const { current, stale } = standingIn(material, request);
  const block = new ProfileBlock(material, stale, request);
  takePins(material, request, (choice) => block.take(choice));

  const entries = current.filter((entry) => belongs(entry, request));
  for (const entry of entries.sort((a, b) => scoreOf(b) - scoreOf(a) || newestFirst(a, b))) {
    block.take({ row: entry.row, start: entry.alone.start, end: entry.alone.end, score: scoreOf(entry) });
  }
  return block.finish();
}

function belongs(entry: Entry, request: RecallRequest): boolean {
  const { row, alone, profile } = entry;
  if (row.role !== 'user' || row.pinned || alone.end - alone.start > LONGEST_ENTRY) return false;
  // How to work on another project's code does not hold here. How to answer does.
  if (isElsewhere(row, request) && !travels(entry)) return false;
  return profile >= (originOf(row) === 'note' ? LEAST_LIKELY_NOTE : LEAST_LIKELY);
}

/** How to answer comes before what to bear in mind. */
function scoreOf({ profile, alone }: Entry): number {
  return profile + Number(alone.isAddress);
}
