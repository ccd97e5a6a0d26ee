import { checkRecallOptions } from '../api/options/recall-options.ts';
import type { ChatLine, RecallResult } from '../base/types/recall.ts';
import { FRAME_TOKENS } from '../block/costs.ts';
import { admit, asTranscript, toShownMessage } from '../block/door.ts';
import { nothingRecalled } from '../block/present.ts';
import { shownOf } from '../block/shown.ts';
import { opensWithProfile } from '../brief/layouts.ts';
import { profile } from '../brief/profile.ts';
import { joinResults } from '../recall/join.ts';
import { recall } from '../recall/recall.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import type { Call } from './call.ts';
import { type ChatState, earlierBlocks } from './chat-state.ts';
import { idsInPrompt, visibleMessages } from './in-prompt.ts';
import { type RecordedBlock, readReplyIds } from './records.ts';
import type { PromptMessage } from './types.ts';
import { queryOf } from './user-words.ts';
import { withoutWrapper } from './wrapper.ts';

const DEFAULT_PROFILE_TOKENS = 400;
const BLOCKS_PER_CHAT = 6;
/** At the defaults, this makes the chat's budget last about 50 turns even if every one of them recalls. */
const TAPER = 3;
/** Room for the heading and a few messages. Blocks shrink no further than this until the chat's budget runs out. */
const SMALL_BLOCK = 150;
/** A remainder below this would hold the heading and little else. */
const USELESS_BLOCK = 50;
/** Each further recall leaves out the echoes that the last one found, and seldom finds more. */
const MOST_RECALLS = 4;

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
  const startedAt = call.clock ? Date.now() : call.now;
  const budget = allowance(call, state);
  if (budget < 1) return nothingRecalled();
  const query = await withoutWrapper(context, queryOf(call, state).toWellFormed());

  const exclude = idsInPrompt(call, state);
  if (state.attempt || state.row) exclude.push(...(await context.read((tx) => readReplyIds(tx, state.messageId))));
  const { project, timeZone, filter, explain, strict = true } = options;
  const now = state.record?.at ?? call.now;
  // History that the application stored itself has ids that we cannot know, so it is recognised by its text.
  const visible = visibleMessages(call);
  const said = new Set(visible.map(({ role, text }) => `${role}:${text.trim()}`));
  // A slow scorer or embedder should cost the turn its semantic ranking, not its block.
  const modelTimeout = Math.min(context.settings.modelTimeout, Math.ceil(call.timeout / 3));
  const hurried = { ...context, settings: { ...context.settings, modelTimeout } };
  const settings = { budget, project, timeZone, explain, strict, now, signal, chat: chatBefore(visible) };
  const request = { ...checkRecallOptions(settings, context.settings), filter };
  const shown = earlierBlocks(state).flatMap(({ shown: own, sharedMessages = [] }) => [
    ...own,
    ...sharedMessages.map((message) => ({ ...shownOf(message), from: message.from })),
  ]);
  const withoutEchoes = async (find: () => Promise<RecallResult>): Promise<RecallResult> => {
    for (let count = 1; ; count++) {
      const result = await find();
      const echoes = result.messages.filter(({ role, content }) => said.has(`${role}:${content.trim()}`));
      if (echoes.length === 0 || count === MOST_RECALLS || Date.now() - startedAt > call.timeout / 2) return result;
      exclude.push(...echoes.map((message) => message.id));
    }
  };

  const forProfile = profileAllowance(call, state, budget);
  const about =
    forProfile > 0
      ? await withoutEchoes(() => profile(context, { ...request, exclude }, forProfile))
      : nothingRecalled();
  if (query.trim() === '') return about;
  const rest = {
    ...request,
    exclude,
    // The two share one frame.
    budget: about.text === '' ? budget : budget - about.tokens + FRAME_TOKENS,
    shown: [...shown, ...about.messages.map(shownOf)],
  };
  return joinResults(about, await withoutEchoes(() => recall(hurried, query, rest)));
}

/** 0 while a block in the prompt has the profile. It leaves half of a small budget to what the turn itself needs. */
function profileAllowance({ options }: Call, state: ChatState, budget: number): number {
  const { profile: tokens = DEFAULT_PROFILE_TOKENS } = options;
  if (tokens === false || earlierBlocks(state).some(({ text }) => opensWithProfile(text))) return 0;
  return Math.min(tokens, Math.floor(budget / 2));
}

/** What was said up to the last reply. All that follows it is the query. */
function chatBefore(visible: readonly Pick<PromptMessage, 'role' | 'text'>[]): ChatLine[] {
  const lines = visible.flatMap(({ role, text }) =>
    (role === 'user' || role === 'assistant') && text.trim() !== '' ? { role, content: text } : [],
  );
  const lastAsked = lines.findLastIndex(({ role }) => role === 'user');
  return lines.slice(0, lines.findLastIndex(({ role }, at) => role === 'assistant' && at < lastAsked) + 1);
}

/** `undefined` if nothing was recalled, or if any of it has been forgotten, edited or withdrawn since. */
export async function toBlock(tx: ReadTransaction, result: RecallResult): Promise<RecordedBlock | undefined> {
  const { text, tokens } = result;
  if (text === '') return undefined;
  const { own: messages = [], shared } = Object.groupBy(result.messages, ({ from }) => (from ? 'shared' : 'own'));
  const conflicts = result.conflicts.filter(({ from }) => !from);
  const ids = new Set([
    ...messages.map(({ id }) => id),
    ...conflicts.flatMap(({ earlier, later }) => [earlier, later]),
  ]);
  const rows = await tx.store.messagesById([...ids]);
  const admitted = admit(rows, [], { purpose: 'transcript' }, 0).messages.values();
  const contents = new Map([...admitted].map(({ row }) => [row.id, row.content]));
  if (rows.length < ids.size || messages.some(({ id, content }) => contents.get(id) !== content)) return undefined;

  const shown = messages.map(({ id, score, replacedBy, explain, excerpt, content }) => ({
    id,
    score,
    replacedBy,
    explain,
    excerpt: excerpt === content ? undefined : excerpt,
    spans: shownOf({ id, content, excerpt }).spans,
  }));
  return { text, tokens, sources: rows.map(({ id, seq }) => ({ id, seq })), shown, conflicts, sharedMessages: shared };
}

/** The result that a recorded block was made from. */
export async function fromBlock(
  tx: ReadTransaction,
  { text, tokens, shown, conflicts, sharedMessages = [] }: RecordedBlock,
): Promise<RecallResult> {
  const stored = (await asTranscript(tx, await tx.store.messagesById(shown.map(({ id }) => id)))).map(toShownMessage);
  const byId = new Map(stored.map((message) => [message.id, message]));
  const messages = shown.flatMap(({ spans: _spans, ...entry }) => {
    const message = byId.get(entry.id);
    return message ? [{ ...message, ...entry, excerpt: entry.excerpt ?? message.content }] : [];
  });
  const all = [...messages, ...sharedMessages];
  if (sharedMessages.length > 0) all.sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
  return { text, tokens, messages: all, conflicts, warnings: [] };
}
