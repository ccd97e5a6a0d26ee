import type { Scope } from '../../base/types/scope.ts';
import type { MessageRow } from '../../store/rows.ts';
import type { ReadTransaction, ScopeContext } from '../../store/scope-context.ts';
import { digest } from './digest.ts';
import { matchHistory, matchNewest } from './match.ts';
import type { CallOptions } from './options.ts';
import {
  type RecordedBlock,
  readBlocks,
  readSameWords,
  readSession,
  type SessionRecord,
  type TurnRecord,
} from './records.ts';
import { type Replay, type Replayed, replay } from './replay.ts';
import type { Turn } from './turns.ts';
import type { PromptMessage } from './types.ts';

/** One call of the model, as far as it is known without the store. */
export interface Call {
  scope: Scope;
  context: ScopeContext;
  options: CallOptions;
  prompt: readonly PromptMessage[];
  earlier: Turn[];
  turn: Turn;
  files: string;
  recalls: boolean;
  remembers: boolean;
  /** The id for the user's message if it proves to be new and the request names none. */
  freshId: string;
  now: number;
  timeout: number;
}

/** What the store knows of the chat that a call belongs to. */
export interface ChatState {
  /** For each earlier turn, its record, if it has one. */
  history: (TurnRecord | undefined)[];
  /** The records with the newest turn's words, newest first. */
  sameWords: TurnRecord[];
  /** The newest turn's record, if it has one that this call can go on with. */
  record: TurnRecord | undefined;
  /** An earlier go at the newest turn, even if this call needs a record of its own. */
  attempt: TurnRecord | undefined;
  messageId: string;
  /** What is stored under `messageId`. */
  row: MessageRow | undefined;
  session: SessionRecord | undefined;
  /** By the key of their turn. */
  blocks: Map<string, RecordedBlock>;
}

export async function readChat(tx: ReadTransaction, call: Call): Promise<ChatState> {
  const { turn, files, now, options, recalls } = call;
  const all = await readSameWords(tx, [...call.earlier, turn]);
  const sameWords = all.at(-1) ?? [];
  const history = matchHistory(call.earlier, turn, all, { hasSession: options.sessionId !== undefined, recalls });
  const session = options.sessionId === undefined ? undefined : await readSession(tx, options.sessionId);
  const named = options.messageId === undefined ? undefined : await findNamed(tx, options.messageId, options.sessionId);
  const attempts = matchNewest(sameWords, { turn, files, parent: history.at(-1), messageId: named?.id, session, now });

  const sameKind = attempts.find((attempt) => attempt.recalls === recalls);
  const candidate = sameKind ?? (turn.usedTools ? attempts[0] : undefined);
  const recorded = [...history, candidate].filter((record) => record !== undefined);
  const blocks = options.replay === false ? new Map<string, RecordedBlock>() : await readBlocks(tx, recorded);
  // A turn that starts over after losing its block may recall afresh. One that is under way must stay as it is.
  const startsOver = candidate?.hasBlock && !blocks.has(candidate.key) && !turn.usedTools;

  const attempt = candidate ?? attempts[0];
  const messageId = named?.id ?? attempt?.messageId ?? call.freshId;
  const row = named ? named.row : attempt && (await tx.store.messagesById([messageId]))[0];
  return { history, sameWords, record: startsOver ? undefined : candidate, attempt, messageId, row, session, blocks };
}

/** Some clients number the messages of each chat from 1. Such an id must not edit another chat's message. */
async function findNamed(
  tx: ReadTransaction,
  messageId: string,
  sessionId = '',
): Promise<{ id: string; row: MessageRow | undefined }> {
  const fallbackId = `message-${digest(sessionId, messageId)}`;
  const rows = await tx.store.messagesById([messageId, fallbackId]);
  const fallback = rows.find((row) => row.id === fallbackId);
  const row = rows.find(({ id }) => id === messageId);
  const isTaken = row !== undefined && (row.sessionId !== sessionId || row.role !== 'user');
  return fallback || isTaken ? { id: fallbackId, row: fallback } : { id: messageId, row };
}

export function earlierBlocks({ history, blocks }: ChatState): RecordedBlock[] {
  return history.flatMap((record) => (record && blocks.get(record.key)) ?? []);
}

export function replayChat(call: Call, state: ChatState, newest: RecordedBlock | undefined): Replay {
  const known = new Map<number, Replayed>();
  call.earlier.forEach((turn, place) => {
    const record = state.history[place];
    if (record) known.set(turn.index, { block: state.blocks.get(record.key)?.text, seal: record.seal });
  });
  known.set(call.turn.index, { block: newest?.text, seal: state.record?.seal });
  return replay(call.prompt, known);
}
