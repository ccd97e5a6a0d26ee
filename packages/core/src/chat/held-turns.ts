import type { ReadTransaction } from '../store/scope-context.ts';
import { readResponseTurn, readTurn, readTurns, type SessionRecord, type TurnRecord } from './records.ts';
import { isUnanswered, lastRun, NOT_IN_PROMPT, type Turn } from './turns.ts';

/** How many of the latest turns are tracked besides those with a block. Older ones may be recalled again. */
const RECENT_TURNS = 100;

/** What a provider that keeps the history itself has of a chat. */
export interface Held {
  /** The turns before the newest, oldest first. */
  earlier: TurnRecord[];
  /** The newest turn, if this call is one of its later steps. */
  newest: TurnRecord | undefined;
}

interface Continuation {
  /** The provider's id for what the request goes on from. */
  continues: string;
  turn: Turn;
  session: SessionRecord | undefined;
}

export async function readHeld(tx: ReadTransaction, { continues, turn, session }: Continuation): Promise<Held> {
  // A response is unknown if it was given while the store was down.
  const key = (await readResponseTurn(tx, continues)) ?? session?.latest;
  const last = key ? await readTurn(tx, key) : undefined;
  if (!last) return { earlier: [], newest: undefined };

  const before = await readAncestors(tx, last);
  const isAdded = turn.followsTools && !turn.isUnderWay;
  const isResent = !isAdded && !last.finished && last.key.startsWith(turn.words);
  if (turn.index === NOT_IN_PROMPT || isResent) return { earlier: before, newest: last };
  return { earlier: [...before, last], newest: undefined };
}

/** A turn that was sent with its history lists none, so its parents are followed one by one. */
async function readAncestors(tx: ReadTransaction, record: TurnRecord): Promise<TurnRecord[]> {
  const parents: TurnRecord[] = [];
  let child: TurnRecord | undefined = record;
  while (child?.parent !== undefined && !child.held && parents.length < RECENT_TURNS) {
    child = await readTurn(tx, child.parent);
    if (child) parents.unshift(child);
  }
  return [...(await readTurns(tx, child?.held ?? [])), ...parents];
}

/** A request that goes on from the provider's history holds new messages, even if their words were said before. */
export function withoutHeld(earlier: readonly Turn[], sameWords: readonly TurnRecord[][], held: Held): TurnRecord[][] {
  const firstNew = earlier.length - lastRun(earlier, isUnanswered).length;
  const isPast = (record: TurnRecord): boolean => record.finished || held.earlier.some(({ key }) => key === record.key);
  return sameWords.map((records, place) => (place < firstNew ? records : records.filter((record) => !isPast(record))));
}

/** The keys for a record's `held`, so that the next request reads them all in one round trip. */
export function heldKeys(held: readonly TurnRecord[]): string[] {
  const firstRecent = held.length - RECENT_TURNS;
  return held.filter((record, place) => record.hasBlock || place >= firstRecent).map(({ key }) => key);
}
