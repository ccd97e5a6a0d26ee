import { checkRemember } from '../api/options/remember-options.ts';
import { remember } from '../api/remember.ts';
import { digest } from '../base/digest.ts';
import type { MessageInput } from '../base/types/messages.ts';
import type { RememberOptions, RememberResult } from '../base/types/remember.ts';
import { stripBlocks } from '../block/strip-blocks.ts';
import { givenRow } from '../echoes/replies.ts';
import type { MessageRow } from '../store/rows.ts';
import type { WriteTransaction } from '../store/scope-context.ts';
import type { TableRows } from '../store/tables.ts';
import { eraseRows } from '../write/erase.ts';
import type { AlsoWrite } from '../write/remember.ts';
import type { Call } from './call.ts';
import { type ChatState, earlierBlocks } from './chat-state.ts';
import { digestReply } from './digest.ts';
import {
  isFirstWithItsWords,
  type RecordedBlock,
  readReplyIds,
  readTurn,
  type TurnRecord,
  turnRow,
} from './records.ts';
import { callsForget } from './tool-calls.ts';
import { toolNotesOf } from './tool-notes.ts';
import { describeRemember, traced } from './tracing.ts';
import { replyId } from './turns.ts';
import type { Reply } from './types.ts';
import { leadingMessages } from './user-words.ts';

/** Enough to know a turn by the replies of its last few steps or attempts. */
const ANSWERS_KEPT = 8;

/** Rolls a write back: the scope was erased meanwhile, or something that a reply was given and may repeat. */
class Overtaken extends Error {}

function toMessage({ options, clock }: Call, role: MessageInput['role'], id: string, content: string): MessageInput {
  const { sessionId, project, metadata, origin } = options;
  const name = role === 'user' ? options.name : undefined;
  return { role, id, content, sessionId, project, metadata, origin, name, createdAt: clock?.() };
}

/** `undefined` if the write was overtaken. */
function store(
  call: Call,
  messages: MessageInput[],
  options: RememberOptions,
  alsoWrite: AlsoWrite,
): Promise<RememberResult | undefined> {
  const { context } = call;
  const write = async (): Promise<RememberResult | undefined> => {
    try {
      return await remember(context, checkRemember(messages, options, context.settings), alsoWrite);
    } catch (error) {
      if (error instanceof Overtaken) return undefined;
      throw error;
    }
  };
  return traced('verbatim.remember', call, write, (result) => describeRemember(call, result));
}

function sourcesOf(blocks: readonly (RecordedBlock | undefined)[]): RecordedBlock['sources'] {
  return blocks.flatMap((block) => block?.sources ?? []);
}

/** Stores all that the user has said since the last request. */
export async function saveUserMessages(call: Call, state: ChatState): Promise<RememberResult | undefined> {
  if (!call.remembers) return undefined;
  const { text } = call.turn;
  // A summary moves the turn, and with it the ids that these would get.
  const leading = state.isJustSummarised ? [] : leadingMessages(call, state);
  const messages = leading.map((message) => toMessage(call, 'user', message.id, message.text));
  const isNew = text.trim() !== '' && state.row?.content !== text;
  if (isNew) messages.push(toMessage(call, 'user', state.messageId, text));
  if (messages.length === 0) return undefined;

  const isEdit = isNew && state.row !== undefined;
  const question = call.context.settings.gate && !isEdit ? await droppedQuestion(call, state) : undefined;
  if (question) messages.unshift(question);
  const given = sourcesOf(earlierBlocks(state)).map(({ seq }) => seq);
  return store(call, messages, { onConflict: isEdit ? 'replace' : 'skip' }, async (tx, rows) => {
    if (state.record && !(await readTurn(tx, state.record.key))) throw new Overtaken();
    const stored = rows.find((row) => row.id === question?.id);
    if (stored) await tx.store.put({ given: [givenRow(stored.seq, given)] });
  });
}

/** The gate keeps a bare answer together with its question, which it may have dropped on another server. */
async function droppedQuestion(call: Call, state: ChatState): Promise<MessageInput | undefined> {
  const parent = state.history.at(-1);
  const reply = call.earlier.at(-1)?.replies.at(-1);
  if (!parent?.remembers || !reply || !parent.answers.includes(reply.digest)) return undefined;
  // It may repeat what has been forgotten since.
  if (state.history.some((record) => record?.hasBlock && !state.blocks.has(record.key))) return undefined;
  const id = replyId(parent.messageId, reply.digest);
  const isBarred = await call.context.read(
    async ({ store }) =>
      (await store.seqsById([id])).length > 0 || (await store.forgottenAmong([parent.messageId])).length > 0,
  );
  return isBarred ? undefined : toMessage(call, 'assistant', id, reply.text);
}

export interface Answered {
  record: TurnRecord;
  /** The blocks that the model saw. */
  blocks: readonly (RecordedBlock | undefined)[];
  reply: Reply;
}

/** The start that the caller wrote for the reply, which the model goes on from and does not send back. */
function prefillOf({ turn, prompt }: Call, record: TurnRecord): string {
  const last = prompt.at(-1);
  const isStart = last?.role === 'assistant' && !last.callsTools && last.summary === undefined;
  const written = turn.replies.at(-1);
  const isEarlierStep = written === undefined || record.answers.includes(written.digest);
  return isStart && last.text.trim() !== '' && !isEarlierStep ? written.text : '';
}

function wholeReply(prefill: string, written: string): string {
  if (written.trim() === '' || written.startsWith(prefill)) return written;
  // Providers cut the white space off a prefill, and the model then writes it again.
  return (/^\s/.test(written) ? prefill.trimEnd() : prefill) + written;
}

/** Stores the reply, what it was given and the turn's progress in one transaction. */
export async function saveReply(call: Call, given: Answered): Promise<RememberResult | undefined> {
  const text = wholeReply(prefillOf(call, given.record), stripBlocks(given.reply.text));
  const answered = { ...given, reply: { ...given.reply, text } };
  const { record, reply } = answered;
  if (call.remembers && callsForget(reply)) await call.context.write((tx) => eraseTurn(tx, record));
  const hasText = text.trim() !== '';
  if (!hasText && !reply.final && call.turn.isUnderWay && reply.responseId === undefined) return undefined;

  if (hasText && call.remembers) {
    const id = replyId(record.messageId, digestReply(text));
    const message = toMessage(call, 'assistant', id, text);
    const result = await store(call, [message], { onConflict: 'skip' }, async (tx, rows) => {
      await noteGiven(tx, answered, rows);
      if (!(await noteAnswer(tx, call, answered, id))) throw new Overtaken();
    });
    if (result) return result;
  }
  await call.context.write((tx) => noteAnswer(tx, call, answered, undefined));
  return undefined;
}

/** Stores what `rememberTools` keeps. It may repeat what the model was given, as a reply may. */
export async function saveToolNotes(call: Call, answered: Answered): Promise<RememberResult | undefined> {
  const { record, reply } = answered;
  const notes = call.remembers && !callsForget(reply) ? toolNotesOf(call, record.messageId) : [];
  if (notes.length === 0) return undefined;
  const messages = notes.map(({ id, text }) => ({
    ...toMessage(call, 'assistant', id, text),
    origin: 'tool' as const,
  }));
  const result = await store(call, messages, { onConflict: 'skip' }, async (tx, rows) => {
    if (!(await readTurn(tx, record.key))) throw new Overtaken();
    for (const row of rows) await noteGiven(tx, answered, [row]);
  });
  return result?.stored.length ? result : undefined;
}

/** The request to forget names what is to go, and so may every reply to it. */
async function eraseTurn(tx: WriteTransaction, { messageId, leading = [] }: TurnRecord): Promise<void> {
  const asked = [messageId, ...leading];
  await eraseRows(tx, await tx.store.messagesById([...asked, ...(await readReplyIds(tx, messageId))]));
  await tx.store.addForgotten(asked);
}

async function noteGiven(
  tx: WriteTransaction,
  { record, blocks }: Answered,
  rows: readonly MessageRow[],
): Promise<void> {
  const reply = rows.findLast((row) => row.role === 'assistant');
  if (!reply) return;
  const asked = [record.messageId, ...(record.leading ?? [])];
  const ids = new Set([...asked, ...sourcesOf(blocks).map(({ id }) => id)]);
  if ((await tx.store.forgottenAmong([...ids])).length > 0) throw new Overtaken();
  const given = [...(await tx.store.seqsById(asked)), ...sourcesOf(blocks).map(({ seq }) => seq)];
  await tx.store.put({ given: [givenRow(reply.seq, given)] });
}

function isFirstStep(call: Call, record: TurnRecord): boolean {
  const { turn } = call;
  const earlierSteps = turn.replies.length - (prefillOf(call, record) === '' ? 0 : 1);
  // A message that the caller adds again after every step has moved past the replies that it got.
  const hasMoved = turn.followsTools && record.cue !== turn.cue;
  return !turn.isUnderWay && earlierSteps === 0 && !hasMoved;
}

/**
 * An incognito turn is recorded so that, should it get no reply, it is not stored with the next. Once answered it
 * needs a record only to tell it from an earlier turn with the same words.
 */
function isOnlyForFailure({ recalls, remembers }: Call, record: TurnRecord): boolean {
  return !recalls && !remembers && !record.recalls && !record.remembers && isFirstWithItsWords(record);
}

/** False if the turn's record is gone, which means that the scope was cleared while the model wrote. */
async function noteAnswer(
  tx: WriteTransaction,
  call: Call,
  answered: Answered,
  id: string | undefined,
): Promise<boolean> {
  const record = await readTurn(tx, answered.record.key);
  if (record?.messageId !== answered.record.messageId) return false;
  const { text, final, responseId } = answered.reply;
  if (final && isOnlyForFailure(call, record)) {
    await tx.store.remove('turns', [[record.key]]);
    return true;
  }
  const answers = text.trim() === '' ? record.answers : [...record.answers, digestReply(text)].slice(-ANSWERS_KEPT);
  const rows: TableRows = { turns: [turnRow({ ...record, answers, remembers: call.remembers, finished: final })] };
  if (responseId !== undefined) rows.responses = [{ response: digest(responseId), turn: record.key }];

  if (call.remembers) {
    const known = await readReplyIds(tx, record.messageId);
    const others = known.filter((other) => other !== id);
    // A regenerated reply takes the place of the last, unless the chat went on from that one: then it is a branch.
    const supersedes = !record.followed && isFirstStep(call, answered.record);
    if (supersedes && others.length > 0) await eraseRows(tx, await tx.store.messagesById(others));
    const ids = [...(supersedes ? [] : others), ...(id === undefined ? [] : [id])];
    if (ids.length > 0 || known.length > 0) rows.replies = [{ asked: digest(record.messageId), ids }];
  }
  await tx.store.put(rows);
  return true;
}
