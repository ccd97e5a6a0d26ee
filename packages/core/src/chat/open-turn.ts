import type { RecallResult } from '../base/types/recall.ts';
import { nothingRecalled } from '../block/present.ts';
import type { ReadTransaction, WriteTransaction } from '../store/scope-context.ts';
import { dropBlocks } from '../write/erase.ts';
import type { Call } from './call.ts';
import { type ChatState, lastRecorded, latestSummary, loadChat, readChat, replayChat } from './chat-state.ts';
import { mayBeEdit, withdrawEditedAway } from './edits.ts';
import { heldKeys } from './held-turns.ts';
import { recallTurn, toBlock } from './recall-turn.ts';
import { blockRows, nextKey, type RecordedBlock, type TurnRecord, turnRow } from './records.ts';
import { withoutSharedWords } from './shared-lines.ts';
import { leadingMessages } from './user-words.ts';

export interface OpenTurn {
  state: ChatState;
  /** The newest turn's block. */
  block: RecordedBlock | undefined;
  /** What this call recalled, unless it goes on with an earlier call's block. */
  recalled: RecallResult | undefined;
  /** The scope was erased during an earlier step of the turn, or while it was recalling. */
  isErased?: boolean;
}

/** Settles the newest turn's block, and records it before any model can see it. */
export async function openTurn(call: Call, state: ChatState, signal: AbortSignal): Promise<OpenTurn> {
  const { record } = state;
  const replays = call.options.replay !== false;
  if (record && (replays || !record.recalls)) return resumed(state, record);
  // Before the recall, which would find the old wording.
  if (!record && call.remembers && mayBeEdit(call, state))
    await call.context.write((tx) => withdrawEditedAway(tx, call, state));

  // A turn whose first step went without a block must go on without one.
  const recalls = call.recalls && (record !== undefined || !call.turn.isUnderWay || state.isJustSummarised);
  const found = recalls ? await recallTurn(call, state, signal) : nothingRecalled();
  if (record) return { state, block: await call.context.read((tx) => placedBlock(tx, call, found)), recalled: found };

  return call.context.write(async (tx) => {
    // Read again under the lock: another server may have recorded this turn, or a forget erased an earlier block.
    const current = await readChat(tx, call);
    if (state.scopeExists && !current.scopeExists)
      return { state: current, block: undefined, recalled: undefined, isErased: true };
    if (current.record && replays) return resumed(current, current.record);
    const block = await placedBlock(tx, call, found);
    const next = current.record ? current : await recordTurn(tx, call, current, block);
    // The caller has given up and called the model without this block.
    signal.throwIfAborted();
    return {
      state: next,
      block,
      recalled: block ? found : { ...found, ...nothingRecalled(), warnings: found.warnings },
    };
  });
}

/** A block differs from chat to chat, so it goes after any part that the provider is asked to cache. */
async function placedBlock(tx: ReadTransaction, call: Call, found: RecallResult): Promise<RecordedBlock | undefined> {
  const block = await toBlock(tx, found);
  const partsAhead = call.prompt[call.turn.index]?.cachedParts;
  return block && partsAhead ? { ...block, partsAhead } : block;
}

function resumed(state: ChatState, record: TurnRecord): OpenTurn {
  return { state, block: state.blocks.get(record.key), recalled: undefined };
}

/** Records a turn that the model was given without a block, so that later requests leave it without one. */
export async function recordLate(
  call: Call,
  seal: string,
  before: ChatState | undefined,
): Promise<ChatState | undefined> {
  if (call.context.shared.length > 0) await loadChat(call);
  return call.context.write(async (tx) => {
    const state = await readChat(tx, call);
    if (before?.scopeExists && !state.scopeExists) return undefined;
    const isFaithful = state.record && (!state.record.hasBlock || call.turn.isUnderWay);
    return isFaithful ? state : recordTurn(tx, call, state, undefined, seal);
  });
}

async function recordTurn(
  tx: WriteTransaction,
  call: Call,
  state: ChatState,
  block: RecordedBlock | undefined,
  seal: string = replayChat(call, state, block).turnSeal,
): Promise<ChatState> {
  const { turn, options } = call;
  const previous = lastRecorded(state);
  const parent = call.earlier.length > 0 ? state.history.at(-1) : previous;
  const leading = call.remembers ? leadingMessages(call, state).map(({ id }) => id) : [];
  const isRecorded = block !== undefined && options.replay !== false;
  const fresh: TurnRecord = {
    key: nextKey(turn.words, state.sameWords),
    messageId: state.messageId,
    at: call.now,
    parent: parent?.key,
    history: turn.history,
    cue: turn.cue,
    files: turn.files,
    recalls: call.recalls,
    hasBlock: isRecorded,
    seal,
    answers: [],
    remembers: false,
    finished: false,
    followed: state.attempt?.followed ?? false,
    leading: leading.length > 0 ? leading : undefined,
    summary: latestSummary(call),
    held: state.held?.length ? heldKeys(state.held) : undefined,
  };
  const record = state.isJustSummarised && state.attempt ? moved(state.attempt, fresh) : fresh;
  const turns = [turnRow(record)];
  if (previous && !previous.followed && call.remembers) turns.push(turnRow({ ...previous, followed: true }));
  const rows = { turns, ...(isRecorded && blockRows(record.key, withoutSharedWords(block))) };
  const { session } = state;
  if (session && !state.attempt && (call.recalls || call.remembers)) {
    const sendsHistory = session.sendsHistory || state.history.some(Boolean);
    rows.chats = [{ ...session, turns: session.turns + 1, sendsHistory, latest: record.key }];
  }
  if (record !== fresh) await dropBlocks(tx, [record.key]);
  await tx.store.put(rows);
  return { ...state, record };
}

/** A turn that a summary has moved stays the same turn, in its new place and with its new block. */
function moved(record: TurnRecord, { parent, history, cue, summary, hasBlock }: TurnRecord): TurnRecord {
  return { ...record, parent, history, cue, summary, hasBlock };
}
