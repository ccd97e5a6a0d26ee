import type { MessageInput } from '../../base/types/messages.ts';
import type { RememberResult } from '../../base/types/remember.ts';
import { eraseRows } from '../../operations/erase.ts';
import type { AlsoWrite } from '../../operations/remember.ts';
import { remember } from '../../operations/remember.ts';
import { givenNote } from '../../operations/replies.ts';
import type { MessageRow } from '../../store/rows.ts';
import type { WriteTransaction } from '../../store/scope-context.ts';
import { checkRemember } from '../options/remember-options.ts';
import { type Call, type ChatState, earlierBlocks } from './chat-state.ts';
import { digestReply } from './digest.ts';
import { type RecordedBlock, readReplyIds, readTurn, repliesNote, type TurnRecord, turnNote } from './records.ts';
import { replyId } from './turns.ts';
import type { Reply } from './types.ts';

/** Enough to know a turn by the replies of its last few steps or attempts. */
const ANSWERS_KEPT = 8;

function toMessage({ options }: Call, role: MessageInput['role'], id: string, content: string): MessageInput {
  return { role, id, content, sessionId: options.sessionId, project: options.project };
}

function rememberOnce({ context }: Call, messages: MessageInput[], alsoWrite: AlsoWrite): Promise<RememberResult> {
  return remember(context, checkRemember(messages, { onConflict: 'skip' }, context.settings), alsoWrite);
}

function sourcesOf(blocks: readonly (RecordedBlock | undefined)[]): RecordedBlock['sources'] {
  return blocks.flatMap((block) => block?.sources ?? []);
}

export async function saveUserMessage(call: Call, state: ChatState): Promise<RememberResult | undefined> {
  const { text } = call.turn;
  if (!call.remembers || text.trim() === '' || state.row?.content === text) return undefined;
  const message = toMessage(call, 'user', state.messageId, text);
  // An edit passes the gate: dropping it would leave the words it took back.
  if (state.row) return call.scope.remember(message, { onConflict: 'replace', gate: false });

  const question = call.context.settings.gate ? await droppedQuestion(call, state) : undefined;
  if (!question) return call.scope.remember(message, { onConflict: 'skip' });
  const given = sourcesOf(earlierBlocks(state)).map(({ seq }) => seq);
  return rememberOnce(call, [question, message], async (tx, rows) => {
    const stored = rows.find((row) => row.id === question.id);
    if (stored) await tx.store.putNotes([givenNote(stored.seq, given)]);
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

/** Rolls a reply back: something that it was given was forgotten while the model wrote it, and it may repeat that. */
class Overtaken extends Error {}

export interface Answered {
  record: TurnRecord;
  /** The blocks that the model saw. */
  blocks: readonly (RecordedBlock | undefined)[];
  reply: Reply;
}

/** Stores the reply, what it was given and the turn's progress in one transaction. */
export async function saveReply(call: Call, answered: Answered): Promise<RememberResult | undefined> {
  const { record, reply } = answered;
  const hasText = reply.text.trim() !== '';
  if (!hasText && !reply.final && call.turn.usedTools) return undefined;

  if (hasText && call.remembers) {
    const id = replyId(record.messageId, digestReply(reply.text));
    try {
      const message = toMessage(call, 'assistant', id, reply.text);
      return await rememberOnce(call, [message], async (tx, rows) => {
        await noteGiven(tx, answered, rows);
        if (!(await noteAnswer(tx, call, answered, id))) throw new Overtaken();
      });
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
  }
  await call.context.write((tx) => noteAnswer(tx, call, answered, undefined));
  return undefined;
}

async function noteGiven(
  tx: WriteTransaction,
  { record, blocks }: Answered,
  rows: readonly MessageRow[],
): Promise<void> {
  const reply = rows.findLast((row) => row.role === 'assistant');
  if (!reply) return;
  const ids = new Set([record.messageId, ...sourcesOf(blocks).map(({ id }) => id)]);
  if ((await tx.store.forgottenAmong([...ids])).length > 0) throw new Overtaken();
  const given = [...(await tx.store.seqsById([record.messageId])), ...sourcesOf(blocks).map(({ seq }) => seq)];
  await tx.store.putNotes([givenNote(reply.seq, given)]);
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
  const { text, final } = answered.reply;
  const answers = text.trim() === '' ? record.answers : [...record.answers, digestReply(text)].slice(-ANSWERS_KEPT);
  const notes = [turnNote({ ...record, answers, remembers: call.remembers, finished: final })];

  if (call.remembers) {
    const known = await readReplyIds(tx, record.messageId);
    const others = known.filter((other) => other !== id);
    // A regenerated reply takes the place of the last, unless the chat went on from that one: then it is a branch.
    const supersedes = !record.followed && !call.turn.usedTools && call.turn.replies.length === 0;
    if (supersedes && others.length > 0) await eraseRows(tx, await tx.store.messagesById(others));
    const ids = [...(supersedes ? [] : others), ...(id === undefined ? [] : [id])];
    if (ids.length > 0 || known.length > 0) notes.push(repliesNote(record.messageId, ids));
  }
  await tx.store.putNotes(notes);
  return true;
}
