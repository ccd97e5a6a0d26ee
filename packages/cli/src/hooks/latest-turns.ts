import type { Scope } from '@verbatim-memory/core';
import type { ChatState } from './chat.ts';
import type { ChatTurn, HookHost } from './hosts/host.ts';
import { recordsBackwards } from './transcript-tail.ts';

/** The last reply is near the end. The prompt before it may lie behind more tool output than is worth reading. */
const TAIL_BYTES = 256 * 1024;
const TURNS = 2;

/** The chat's last two turns before this prompt, oldest first: from its transcript, or else from the store. */
export async function latestTurns(scope: Scope, host: HookHost, chat: ChatState, prompt: string): Promise<ChatTurn[]> {
  const turns: ChatTurn[] = [];
  for (const turn of turnsBackwards(host, chat.transcript, TAIL_BYTES)) {
    const isThisPrompt = turns.length === 0 && turn.role === 'user' && turn.content === prompt;
    // Of a run of replies, the last is the one that a follow-up answers.
    if (!isThisPrompt && turn.role !== turns[0]?.role) turns.unshift(turn);
    if (turns.length === TURNS) break;
  }
  const { sessionId } = chat;
  if (turns.length > 0 || sessionId === undefined || chat.own.length === 0) return turns;
  const { messages } = await scope.list({ where: { sessionId }, order: 'desc', limit: TURNS });
  return messages.reverse().map(({ role, content }) => ({ role, content }));
}

/** What the transcript's last bytes say, the latest first. */
export function* turnsBackwards(host: HookHost, path: string | undefined, bytes: number): Generator<ChatTurn> {
  for (const record of recordsBackwards(path, bytes)) {
    const turn = turnIn(record, host);
    if (turn && turn.content !== '') yield turn;
  }
}

function turnIn(record: Record<string, unknown>, host: HookHost): ChatTurn | undefined {
  try {
    return host.turnIn(record);
  } catch {
    return undefined;
  }
}
