import { memoryMiddleware } from '@verbatim-memory/ai-sdk';
import { generateText, type ModelMessage, wrapLanguageModel } from 'ai';
import { median, time } from '../measure/timing.ts';
import type { Store } from '../peers/store.ts';
import { USER_ID, type VerbatimStore } from '../peers/verbatim-store.ts';
import { modelReplying, PATIENT_TIMEOUT_MS } from '../turns/middleware-player.ts';
import type { Arena, Row } from './arena.ts';

const CHATS = 9;
const TURNS = 5;

interface Turn {
  sessionId: string;
  /** The chat so far, with `user` at its end. */
  messages: ModelMessage[];
  user: string;
  reply: string;
}

type Answer = (turn: Turn) => Promise<void>;

/** Whole calls of the AI SDK, to a model that answers at once. */
export async function middlewareRows({ corpus, ours, stores, nextExchange }: Arena): Promise<Row[]> {
  const sides = stores.map((store) => ({
    answer: store === ours ? throughMiddleware(ours) : wiredByHand(store),
    first: [] as number[],
    later: [] as number[],
  }));
  for (let chat = 0; chat < CHATS; chat++) {
    const messages: ModelMessage[] = [];
    for (let place = 0; place < TURNS; place++) {
      const [user = '', reply = ''] = corpus.messages(2 * nextExchange(), 2).map(({ content }) => content);
      messages.push({ role: 'user', content: user });
      for (const { answer, first, later } of sides) {
        const ms = await time(() => answer({ sessionId: `played-${chat}`, messages, user, reply }));
        (place === 0 ? first : later).push(ms);
      }
      messages.push({ role: 'assistant', content: reply });
    }
  }
  return [
    { call: "Middleware, a chat's first turn", times: sides.map(({ first }) => median(first)) },
    { call: 'Middleware, a later turn', times: sides.map(({ later }) => median(later)) },
  ];
}

function throughMiddleware({ memory }: VerbatimStore): Answer {
  const failures: unknown[] = [];
  const onError = (error: unknown): void => void failures.push(error);
  const middleware = memoryMiddleware({ memory, userId: USER_ID, timeout: PATIENT_TIMEOUT_MS, onError });
  return async ({ sessionId, messages, reply }) => {
    const model = wrapLanguageModel({ model: modelReplying(reply), middleware });
    await generateText({ model, messages, providerOptions: { memory: { sessionId } } });
    // The middleware carries on without memory when it fails, which would look fast.
    if (failures.length > 0) throw failures[0];
  };
}

/** What an application does with a peer: search, call the model, and store the exchange. */
function wiredByHand(store: Store): Answer {
  return async ({ messages, user, reply }) => {
    const instructions = `Memories:\n${await store.search(user)}`;
    const { text } = await generateText({ model: modelReplying(reply), instructions, messages });
    await store.add([
      { role: 'user', content: user },
      { role: 'assistant', content: text },
    ]);
  };
}
