import { digest } from '../base/digest.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import type { Call } from './call.ts';
import type { Held } from './held-turns.ts';
import { matchNewest } from './match.ts';
import { readTurn, type SessionRecord, type TurnRecord } from './records.ts';
import { lastRun, NOT_IN_PROMPT } from './turns.ts';

/** What the store knows before the newest turn has been identified. */
export interface Clues {
  /** For each turn of the prompt, the newest included, the records with its words. */
  sameWords: TurnRecord[][];
  history: (TurnRecord | undefined)[];
  held: Held | undefined;
  session: SessionRecord | undefined;
}

export interface Identity {
  /** The records of earlier goes at the newest turn, newest first. */
  attempts: TurnRecord[];
  /** The id of its user message, where the request settles that. */
  messageId: string | undefined;
}

/** Decides which user message the model is about to answer. */
export async function identifyNewest(tx: ReadTransaction, call: Call, clues: Clues): Promise<Identity> {
  const { turn, now, options } = call;
  const { history, held, session } = clues;
  if (held?.newest) return { attempts: [held.newest], messageId: undefined };

  const sameWords = clues.sameWords.at(-1) ?? [];
  const named = options.messageId === undefined ? undefined : await findNamed(tx, options.messageId, options.sessionId);
  const newest = { turn, history, held: held?.earlier, session, now };

  if (turn.summary !== undefined || turn.index === NOT_IN_PROMPT) {
    // The user's message has left the prompt, and the steps that follow still answer it.
    const inPrompt = turn.summary === undefined ? undefined : history.at(-1);
    const asked = inPrompt && !inPrompt.finished ? inPrompt : await unfinishedTurn(tx, session);
    const messageId = named ?? asked?.messageId;
    const isOwn = (record: TurnRecord): boolean => messageId === undefined || record.messageId === messageId;
    return { attempts: matchNewest(sameWords, newest).filter(isOwn), messageId };
  }

  const openerId = await findOpener(tx, call, clues, named);
  if (openerId === undefined) {
    const attempts = named === undefined ? matchNewest(sameWords, newest) : recordsOf(sameWords, named);
    return { attempts, messageId: named };
  }
  // Some callers add the same message again after every step, so its id must not depend on its place.
  const repeats = openTurns(call).filter(({ words }) => words === turn.words).length;
  const addedId = `message-${digest(openerId, turn.words, turn.files, String(repeats), held?.earlier.at(-1)?.key ?? '')}`;
  const known = recordsOf(sameWords, addedId);
  const attempts = known.length > 0 ? known : matchNewest(sameWords, newest);
  return { attempts, messageId: attempts[0]?.messageId ?? addedId };
}

function recordsOf(records: readonly TurnRecord[], messageId: string): TurnRecord[] {
  return records.filter((record) => record.messageId === messageId);
}

/** The earlier turns since the last one that got its reply. */
function openTurns({ earlier }: Call): Call['earlier'] {
  return lastRun(earlier, (turn) => turn.endsWith !== 'assistant');
}

async function unfinishedTurn(tx: ReadTransaction, session: Clues['session']): Promise<TurnRecord | undefined> {
  const latest = session?.latest ? await readTurn(tx, session.latest) : undefined;
  return latest?.finished ? undefined : latest;
}

/**
 * If the newest message was added to a call under way, gives the id of the message that opened the call. The request's
 * `messageId` then still names that one, and must not make the added message an edit of it.
 */
async function findOpener(
  tx: ReadTransaction,
  call: Call,
  { sameWords, history, held, session }: Clues,
  named: string | undefined,
): Promise<string | undefined> {
  const open = openTurns(call);
  const firstOpen = call.earlier.length - open.length;
  const { followsTools } = call.turn;
  if (named === undefined) return followsTools ? history.slice(firstOpen).find(Boolean)?.messageId : undefined;

  const unfinished = sameWords.slice(firstOpen, -1).flatMap((records) => records.filter(({ finished }) => !finished));
  const others = unfinished.filter(({ key }) => !key.startsWith(call.turn.words));
  // The history may have been trimmed between the steps, down to the tool results.
  const isOpenerGone = followsTools && call.earlier.length === 0;
  const trimmed = isOpenerGone ? await unfinishedTurn(tx, session) : undefined;
  const before = [...history, ...others, ...(held?.earlier ?? []), trimmed];
  return before.some((record) => record?.messageId === named) ? named : undefined;
}

/** Some clients number the messages of each chat from 1. Such an id must not edit another chat's message. */
async function findNamed(tx: ReadTransaction, messageId: string, sessionId = ''): Promise<string> {
  const fallbackId = `message-${digest(sessionId, messageId)}`;
  const rows = await tx.store.messagesById([messageId, fallbackId]);
  const isTaken = rows.some((row) => row.id === fallbackId || row.sessionId !== sessionId || row.role !== 'user');
  return isTaken ? fallbackId : messageId;
}
