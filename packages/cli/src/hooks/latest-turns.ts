import type { Scope } from '@verbatim-memory/core';
import type { ChatState } from './chat.ts';
import { parseObject } from './event.ts';
import type { ChatTurn, HookHost } from './hosts/host.ts';
import { TranscriptFile } from './transcript-file.ts';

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

/** What the transcript's last bytes say, the latest first. What cannot be read is left for storing to report. */
export function* turnsBackwards(host: HookHost, path: string | undefined, bytes: number): Generator<ChatTurn> {
  for (const line of tailOf(path, bytes).split('\n').reverse()) {
    const turn = turnOn(line, host);
    if (turn && turn.content !== '') yield turn;
  }
}

function tailOf(path: string | undefined, bytes: number): string {
  try {
    return TranscriptFile.tail(path, bytes);
  } catch {
    return '';
  }
}

function turnOn(line: string, host: HookHost): ChatTurn | undefined {
  const record = parseObject(line);
  try {
    return record && host.turnIn(record);
  } catch {
    return undefined;
  }
}
