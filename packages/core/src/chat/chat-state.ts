import type { MessageRow } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import type { Call } from './call.ts';
import { readHeld, withoutHeld } from './held-turns.ts';
import { identifyNewest } from './identify.ts';
import { matchHistory } from './match.ts';
import {
  type RecordedBlock,
  readBlocks,
  readSameWords,
  readSession,
  type SessionRecord,
  type TurnRecord,
} from './records.ts';
import { type Replay, type Replayed, replay } from './replay.ts';
import { withSharedWords } from './shared-lines.ts';

/** What the store knows of the chat that a call belongs to. */
export interface ChatState {
  /** For each earlier turn, its record, if it has one. */
  history: (TurnRecord | undefined)[];
  /** The earlier turns that only the provider has, oldest first. `undefined` unless it keeps the history. */
  held: TurnRecord[] | undefined;
  /** The records of the earlier turns that the model will read, oldest first. */
  visible: TurnRecord[];
  /** The records with the newest turn's words, newest first. */
  sameWords: TurnRecord[];
  /** The newest turn's record, if it has one that this call can go on with. */
  record: TurnRecord | undefined;
  /** An earlier go at the newest turn, even if this call needs a record of its own. */
  attempt: TurnRecord | undefined;
  /** A summary has just replaced part of the prompt, so the turn recalls again even though it is under way. */
  isJustSummarised: boolean;
  messageId: string;
  /** What is stored under `messageId`. */
  row: MessageRow | undefined;
  session: SessionRecord | undefined;
  /** By the key of their turn. */
  blocks: Map<string, RecordedBlock>;
  /** Recorded blocks that count as lost until their shared words have been looked for. */
  unrestored: RecordedBlock[];
  /** False if nothing at all is stored in the scope. */
  scopeExists: boolean;
}

/** Transactions do not nest, so shared scopes are read between two readings of the chat. */
export async function loadChat(call: Call): Promise<ChatState> {
  const { context, restoredBlocks } = call;
  const state = await context.read((tx) => readChat(tx, call));
  if (state.unrestored.length === 0) return state;
  for (const [digest, block] of await withSharedWords(context, state.unrestored)) restoredBlocks.set(digest, block);
  return context.read((tx) => readChat(tx, call));
}

export async function readChat(tx: ReadTransaction, call: Call): Promise<ChatState> {
  const { turn, options, recalls, continues } = call;
  const all = await readSameWords(tx, [...call.earlier, turn]);
  const session = options.sessionId === undefined ? undefined : await readSession(tx, options.sessionId);
  const atProvider = continues === undefined ? undefined : await readHeld(tx, { continues, turn, session });
  const candidates = atProvider ? withoutHeld(call.earlier, all, atProvider) : all;
  const hasSession = options.sessionId !== undefined;
  const history = matchHistory(call.earlier, turn, candidates, { hasSession, recalls });
  const identity = await identifyNewest(tx, call, { sameWords: all, history, held: atProvider, session });
  const { attempts } = identity;

  const sameKind = attempts.find((attempt) => attempt.recalls === recalls);
  const candidate = sameKind ?? (turn.isUnderWay ? attempts[0] : undefined);
  const held = atProvider?.earlier.filter(({ key }) => !history.some((record) => record?.key === key));
  const recorded = [...(held ?? []), ...history, candidate].filter((record) => record !== undefined);
  const stored = options.replay === false ? new Map<string, RecordedBlock>() : await readBlocks(tx, recorded);
  const blocks = wholeBlocks(stored, call);
  // A turn that starts over after losing its block may recall afresh. One that is under way must stay as it is.
  const startsOver = candidate?.hasBlock && !blocks.has(candidate.key) && !turn.isUnderWay;
  const isJustSummarised = hasNewSummary(call, candidate);

  const attempt = candidate ?? attempts[0];
  const knownId = identity.messageId ?? attempt?.messageId;
  const start = firstVisibleIndex(call);
  const inView = history.filter((_, place) => (call.earlier[place]?.index ?? 0) >= start);
  return {
    history,
    held,
    visible: [...(held ?? []), ...inView].filter((record) => record !== undefined),
    sameWords: all.at(-1) ?? [],
    record: startsOver || isJustSummarised ? undefined : candidate,
    attempt,
    isJustSummarised,
    messageId: knownId ?? call.freshId,
    row: knownId === undefined ? undefined : (await tx.store.messagesById([knownId]))[0],
    session,
    blocks,
    unrestored: [...stored.values()].filter(({ shared }) => shared && !call.restoredBlocks.has(shared.digest)),
    scopeExists: tx.state.epoch !== '',
  };
}

function wholeBlocks(stored: Map<string, RecordedBlock>, { restoredBlocks }: Call): Map<string, RecordedBlock> {
  const blocks = new Map<string, RecordedBlock>();
  for (const [key, block] of stored) {
    const restored = block.shared && restoredBlocks.get(block.shared.digest);
    if (!block.shared) blocks.set(key, block);
    else if (restored) blocks.set(key, { ...block, ...restored });
  }
  return blocks;
}

/** A provider that has summarised a chat ignores all that comes before its summary, even if it is sent again. */
export function firstVisibleIndex({ prompt }: Call): number {
  const index = prompt.findLastIndex(({ role, summary }) => role === 'assistant' && summary !== undefined);
  return Math.max(index, 0);
}

/** The digest of the last summary before the newest turn. */
export function latestSummary({ earlier }: Call): string | undefined {
  return earlier.findLast((turn) => turn.summary !== undefined)?.words;
}

function hasNewSummary(call: Call, record: TurnRecord | undefined): boolean {
  const { turn, prompt } = call;
  if (turn.summary === undefined) {
    const summary = latestSummary(call);
    const hasMoved = record !== undefined && record.history !== turn.history;
    return hasMoved && summary !== undefined && summary !== record.summary;
  }
  // Once the model has gone on from a provider's summary, a block there would change what it has already read.
  const isPassed = prompt[turn.index]?.role === 'tool' && turn.index < prompt.length - 1;
  return !record && !isPassed;
}

/** The blocks of earlier turns that the model will read. */
export function earlierBlocks({ visible, blocks }: ChatState): RecordedBlock[] {
  return visible.flatMap((record) => blocks.get(record.key) ?? []);
}

/** The nearest earlier turn that has a record. */
export function lastRecorded({ history, held }: ChatState): TurnRecord | undefined {
  return history.findLast(Boolean) ?? held?.at(-1);
}

export function replayChat(call: Call, state: ChatState, newest: RecordedBlock | undefined): Replay {
  const known = new Map<number, Replayed>();
  call.earlier.forEach((turn, place) => {
    const record = state.history[place];
    if (record) known.set(turn.index, { block: state.blocks.get(record.key), seal: record.seal });
  });
  known.set(call.turn.index, { block: newest, seal: state.record?.seal });
  return replay(call.prompt, known);
}
