import type { Embedder } from '@verbatim-memory/core';
import type { Chat } from '../datasets/chats.ts';
import type { History } from '../datasets/history.ts';
import type { Engine } from '../peers/engines.ts';
import { peerRetriever } from '../peers/retriever.ts';
import { topK } from '../semantic/top-k.ts';
import { messagesOf, type PlayedTurn, type Player } from './played.ts';

/**
 * On every turn, fills the budget with the passages of earlier chats that are nearest to the user's message.
 * Each block takes the place of the last, and is charged its whole budget.
 */
export function topKPlayer(embedder: Embedder, budget: number): Player {
  return async ({ chats }, isPlayed) => {
    const engine = topK(embedder);
    let earlierPassages = 0;
    const earlierOnly: Engine = {
      add: engine.add,
      async search(query, limit) {
        const places = await engine.search(query, Number.POSITIVE_INFINITY);
        return places.filter((place) => place < earlierPassages).slice(0, limit);
      },
    };
    const retrieve = await peerRetriever(earlierOnly, historyOf(chats));

    const played: PlayedTurn[] = [];
    for (const chat of chats) {
      for (const [place, turn] of (isPlayed(chat) ? chat.turns : []).entries()) {
        const shown = await retrieve(turn.user, budget);
        const handed = shown.map(({ excerpt }) => excerpt).join('\n');
        const tokens = shown.length > 0 ? budget : 0;
        played.push({ ...turn, opensChat: place === 0, handed, tokens, addedTokens: tokens });
      }
      earlierPassages += await countPassages(chat);
    }
    return played;
  };
}

function historyOf(chats: readonly Chat[]): History {
  return { id: 'person', messages: chats.flatMap(messagesOf), questions: [] };
}

async function countPassages(chat: Chat): Promise<number> {
  let count = 0;
  const counter: Engine = {
    async add(passages) {
      count = passages.length;
    },
    search: async () => [],
  };
  await peerRetriever(counter, historyOf([chat]));
  return count;
}
