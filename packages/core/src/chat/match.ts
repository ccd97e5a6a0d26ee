import type { SessionRecord, TurnRecord } from './records.ts';
import type { Turn } from './turns.ts';

/** With no id to go by, a turn left unanswered for this long was abandoned, and its words now start a new one. */
const RETRY_WINDOW_MS = 10 * 60_000;

/**
 * Finds the record of each earlier turn, newest first, since a record names its parent. That is what carries a chat
 * whose first turns were cut off. Where no child points the way, the record with the most in its favour is taken.
 */
export function matchHistory(
  turns: readonly Turn[],
  newest: Turn,
  sameWords: readonly (readonly TurnRecord[])[],
  { hasSession, recalls }: { hasSession: boolean; recalls: boolean },
): (TurnRecord | undefined)[] {
  const places = new Map(turns.map((turn, place) => [`${turn.words}:${turn.history}`, place]));
  const belongsElsewhere = (record: TurnRecord, place: number): boolean =>
    (places.get(`${turns[place]?.words}:${record.history}`) ?? place) !== place ||
    (record.parent === undefined && record.history === newest.history && turns[place]?.words === newest.words);

  const records: (TurnRecord | undefined)[] = [];
  for (const [place, turn] of [...turns.entries()].reverse()) {
    const candidates = sameWords[place] ?? [];
    const child = records[place + 1];
    records[place] = candidates.find((record) => record.key === child?.parent);
    const wentUnrecorded = child && child.parent === undefined && child.cue === turns[place + 1]?.cue;
    if (records[place] || wentUnrecorded) continue;

    const previous = new Map(sameWords[place - 1]?.map((record) => [record.key, record]));
    let most = 0;
    for (const record of candidates) {
      const parent = previous.get(record.parent ?? '');
      const hasItsSeal = record.seal === turn.seal;
      // A turn that went unrecorded must not borrow the record of a "yes" said at another point of the chat.
      const isMisplaced = belongsElsewhere(record, place) || (parent && belongsElsewhere(parent, place - 1));
      const isDisowned = turn.seal !== undefined && record.history !== turn.history;
      if ((isMisplaced || isDisowned) && !hasItsSeal) continue;
      const evidence = rank([
        hasItsSeal,
        turn.replies.some((reply) => record.answers.includes(reply.digest)),
        record.history === turn.history,
        parent !== undefined && record.cue === turn.cue,
        hasSession && place === 0,
      ]);
      // Between equals, a real chat takes the real record, and an incognito one the incognito record.
      const score = evidence * 2 + Number(record.recalls === recalls);
      if (evidence > 0 && score > most) [records[place], most] = [record, score];
    }
  }
  return records;
}

/** Each sign outweighs all those after it. */
function rank(signs: readonly boolean[]): number {
  return signs.reduce((total, holds) => total * 2 + Number(holds), 0);
}

export interface Newest {
  turn: Turn;
  history: readonly (TurnRecord | undefined)[];
  /** The earlier turns that the provider has, if it keeps the history. */
  held: readonly TurnRecord[] | undefined;
  session: SessionRecord | undefined;
  now: number;
}

/** The records, newest first, that make this request another go at a known turn: a retry, tool step or regeneration. */
export function matchNewest(sameWords: readonly TurnRecord[], newest: Newest): TurnRecord[] {
  const { turn, history, held, session, now } = newest;
  const inPlace = sameWords.filter((record) => standsInPlace(record, newest));
  if (turn.isUnderWay) {
    // An agent may shorten its history between steps, which moves the turn.
    const unfinished = (inPlace.length > 0 ? inPlace : sameWords).filter((record) => !record.finished);
    return unfinished.length > 0 ? unfinished : inPlace;
  }
  // A reply that was paused or cut short is sent back for the model to go on with.
  const lastReply = turn.replies.at(-1)?.digest ?? '';
  const answered = inPlace.filter((record) => record.answers.includes(lastReply));
  if (answered.length > 0) return answered;

  const sendsNewestOnly = session !== undefined && session.turns > 1 && !session.sendsHistory;
  const hasPast = history.some(Boolean) || Boolean(held?.length);
  if (hasPast || (session && !sendsNewestOnly)) return inPlace;
  const latest = inPlace[0];
  if (!latest || latest.finished || now - latest.at > RETRY_WINDOW_MS) return [];
  return inPlace.filter((record) => record.messageId === latest.messageId);
}

function standsInPlace(record: TurnRecord, { turn, history, held }: Newest): boolean {
  if (record.files !== turn.files && !turn.isUnderWay) return false;
  const parent = history.at(-1);
  if (parent && record.parent !== undefined) return record.parent === parent.key && record.cue === turn.cue;
  // Where the provider keeps the history, every turn looks like the first.
  const followsTheSame = record.held?.at(-1) === held?.at(-1)?.key;
  return followsTheSame && record.history === turn.history;
}
