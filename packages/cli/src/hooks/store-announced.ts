import type { Scope } from '@verbatim-memory/core';
import { PrivateTurns } from '@verbatim-memory/import/internal/private-turns';
import { projectOf } from '@verbatim-memory/import/internal/project';
import { hashOf } from '@verbatim-memory/import/internal/transcripts/turn-ids';
import type { Chat } from './chat.ts';
import { hookHost } from './hosts/hook-hosts.ts';
import type { ChatTurn } from './hosts/host.ts';
import { turnsBackwards } from './latest-turns.ts';
import { type StoreOptions, storeMessages } from './store-messages.ts';
import { TURN_BYTES } from './transcript-tail.ts';

/**
 * Offers the store what the chat's events have announced. The words come from the event in hand, and those of a turn
 * that was interrupted, or whose hook died, from the transcript.
 */
export async function storeAnnounced(
  scope: Scope,
  chat: Chat,
  inHand: readonly ChatTurn[],
  options: StoreOptions,
): Promise<void> {
  const { announced, host, transcript, sessionId, cwd, isProgramsTurn, privateChats } = chat.read();
  const first = announced.findIndex(({ isOffered }) => !isOffered);
  if (first === -1) return;
  // The reply before a prompt goes again, because the gate must see a question beside its bare answer.
  const followsReply = announced[first]?.role === 'user' && announced[first - 1]?.role === 'assistant';
  const due = announced.slice(followsReply ? first - 1 : first);

  const words = new Map(inHand.map((turn) => [hashOf(turn), turn.content]));
  const isComplete = (): boolean => due.every(({ hash }) => words.has(hash));
  for (const turn of isComplete() ? [] : turnsBackwards(hookHost(host), transcript, TURN_BYTES)) {
    words.set(hashOf(turn), turn.content);
    if (isComplete()) break;
  }

  const project = cwd === undefined ? undefined : projectOf(cwd);
  const origin = isProgramsTurn ? ('program' as const) : undefined;
  const messages = due.flatMap(({ id, role, hash, at }) => {
    const content = words.get(hash);
    return content === undefined ? [] : [{ id, role, content, createdAt: at, sessionId, project, origin }];
  });
  const turns = new PrivateTurns(privateChats);
  const admitted = messages.filter((message) => turns.admits(message));
  const { stored, known } = await storeMessages(scope, admitted, options);

  // With no event in hand, the chat may be in the middle of a turn whose words are still to come.
  const done = new Set((inHand.length > 0 ? due : messages).map(({ id }) => id));
  chat.update((state) => ({
    announced: state.announced.map((each) => (done.has(each.id) ? { ...each, isOffered: true } : each)),
    privateChats: [...turns.chats],
    own: [...state.own, ...stored, ...known],
  }));
}
