import type { RecallResult } from '../../base/types/recall.ts';
import { presentRows } from '../../changes/stored-message.ts';
import { recall } from '../../operations/recall/recall.ts';
import type { ReadTransaction } from '../../store/scope-context.ts';
import { checkRecallOptions } from '../options/recall-options.ts';
import type { Call } from './call.ts';
import { type ChatState, earlierBlocks } from './chat-state.ts';
import { idsInPrompt, visibleMessages } from './in-prompt.ts';
import { type RecordedBlock, readReplyIds } from './records.ts';
import { queryOf } from './user-words.ts';

const BLOCKS_PER_CHAT = 6;
/** At the defaults, this makes the chat's budget last about 50 turns even if every one of them recalls. */
const TAPER = 3;
/** Room for the heading and a few messages. Blocks shrink no further than this until the chat's budget runs out. */
const SMALL_BLOCK = 150;
/** A remainder below this would hold the heading and little else. */
const USELESS_BLOCK = 50;
/** Each further recall leaves out the echoes that the last one found, and seldom finds more. */
const MOST_RECALLS = 4;

export function nothingRecalled(): RecallResult {
  return { text: '', tokens: 0, messages: [], conflicts: [], warnings: [] };
}

/** A turn's budget shrinks with what is left of the chat's, so that its first questions do not starve the rest. */
export function allowance({ options, context }: Call, state: ChatState): number {
  const budget = options.budget ?? context.settings.budget;
  const cap = options.chatBudget ?? budget * BLOCKS_PER_CHAT;
  const left = earlierBlocks(state).reduce((rest, block) => rest - block.tokens, cap);
  if (left < Math.min(USELESS_BLOCK, cap)) return 0;
  return Math.floor(Math.min(budget, left, Math.max(budget * (left / cap) ** TAPER, SMALL_BLOCK)));
}

/** Recalls for the newest turn, leaving out what the prompt already holds, as a message or in a block. */
export async function recallTurn(call: Call, state: ChatState, signal: AbortSignal): Promise<RecallResult> {
  const { context, options } = call;
  const query = queryOf(call, state).toWellFormed();
  const budget = allowance(call, state);
  if (budget < 1 || query.trim() === '') return nothingRecalled();

  const exclude = idsInPrompt(call, state);
  if (state.attempt || state.row) exclude.push(...(await context.read((tx) => readReplyIds(tx, state.messageId))));
  const { project, timeZone, where, explain, strict = true } = options;
  const now = state.record?.at ?? call.now;
  // History that the application stored itself has ids that we cannot know, so it is recognised by its text.
  const said = new Set(visibleMessages(call).map(({ role, text }) => `${role}:${text.trim()}`));
  // A slow scorer or embedder should cost the turn its semantic ranking, not its block.
  const modelTimeout = Math.min(context.settings.modelTimeout, Math.ceil(call.timeout / 3));
  const hurried = { ...context, settings: { ...context.settings, modelTimeout } };
  const request = checkRecallOptions(
    { budget, project, timeZone, where, explain, strict, now, signal },
    context.settings,
  );
  for (let count = 1; ; count++) {
    const result = await recall(hurried, query, { ...request, exclude });
    const echoes = result.messages.filter(({ role, content }) => said.has(`${role}:${content.trim()}`));
    if (echoes.length === 0 || count === MOST_RECALLS || Date.now() - call.now > call.timeout / 2) return result;
    exclude.push(...echoes.map((message) => message.id));
  }
}

/** `undefined` if nothing was recalled, or if any of it has been forgotten or edited since. */
export async function toBlock(tx: ReadTransaction, result: RecallResult): Promise<RecordedBlock | undefined> {
  const { text, tokens, messages, conflicts } = result;
  if (text === '') return undefined;
  const ids = new Set([
    ...messages.map(({ id }) => id),
    ...conflicts.flatMap(({ earlier, later }) => [earlier, later]),
  ]);
  const rows = await tx.store.messagesById([...ids]);
  const contents = new Map(rows.map((row) => [row.id, row.content]));
  if (rows.length < ids.size || messages.some(({ id, content }) => contents.get(id) !== content)) return undefined;

  const shown = messages.map(({ id, score, replacedBy, explain, excerpt, content }) => ({
    id,
    score,
    replacedBy,
    explain,
    excerpt: excerpt === content ? undefined : excerpt,
  }));
  return { text, tokens, sources: rows.map(({ id, seq }) => ({ id, seq })), shown, conflicts };
}

/** The result that a recorded block was made from. */
export async function fromBlock(
  tx: ReadTransaction,
  { text, tokens, shown, conflicts }: RecordedBlock,
): Promise<RecallResult> {
  const stored = await presentRows(tx, await tx.store.messagesById(shown.map(({ id }) => id)));
  const byId = new Map(stored.map((message) => [message.id, message]));
  const messages = shown.flatMap((entry) => {
    const message = byId.get(entry.id);
    return message ? [{ ...message, ...entry, excerpt: entry.excerpt ?? message.content }] : [];
  });
  return { text, tokens, messages, conflicts, warnings: [] };
}
