import { mock } from 'node:test';
import { memoryMiddleware } from '@verbatim-memory/ai-sdk';
import { type Extractor, type Memory, openMemory } from '@verbatim-memory/core';
import { generateText, type LanguageModel, wrapLanguageModel } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import type { Chat, Person } from '../datasets/chats.ts';
import { TURN_INTERVAL_MS } from '../datasets/history.ts';
import { messagesOf, type PlayedTurn, tokensIn } from './played.ts';

const USER_ID = 'person';
/** A busy machine must not make recall give up. */
export const PATIENT_TIMEOUT_MS = 600_000;

/** Plays chats through the AI SDK middleware with its defaults. The clock shows each turn's own time. */
export async function playThroughMiddleware(
  person: Person,
  isPlayed: (chat: Chat) => boolean,
  extractor?: Extractor,
): Promise<PlayedTurn[]> {
  const memory = openMemory({ database: ':memory:', extractor });
  const played: PlayedTurn[] = [];
  mock.timers.enable({ apis: ['Date'] });
  try {
    for (const chat of person.chats) {
      mock.timers.setTime(chat.at);
      if (isPlayed(chat)) played.push(...(await playChat(memory, chat)));
      else await memory.scope({ userId: USER_ID }).remember(messagesOf(chat));
    }
  } finally {
    mock.timers.reset();
    await memory.close();
  }
  return played;
}

async function playChat(memory: Memory, chat: Chat): Promise<PlayedTurn[]> {
  const failures: unknown[] = [];
  const onError = (error: unknown): void => void failures.push(error);
  const middleware = memoryMiddleware({ memory, userId: USER_ID, timeout: PATIENT_TIMEOUT_MS, onError });
  const messages: { role: 'user' | 'assistant'; content: string }[] = [];
  const played: PlayedTurn[] = [];
  for (const turn of chat.turns) {
    mock.timers.setTime(chat.at + messages.length * TURN_INTERVAL_MS);
    messages.push({ role: 'user', content: turn.user });
    const remote = modelReplying(turn.reply);
    const model: LanguageModel = wrapLanguageModel({ model: remote, middleware });
    await generateText({ model, messages, providerOptions: { memory: { sessionId: chat.id } } });
    // The middleware carries on without memory when it fails, which would pass for good silence.
    if (failures.length > 0) throw failures[0];

    const said = new Set(messages.map(({ content }) => content));
    const handed = promptTexts(remote)
      .filter((text) => !said.has(text))
      .join('\n');
    const tokens = tokensIn(handed);
    const addedTokens = Math.max(0, tokens - (played.at(-1)?.tokens ?? 0));
    played.push({ ...turn, opensChat: played.length === 0, handed, tokens, addedTokens });
    messages.push({ role: 'assistant', content: turn.reply });
  }
  return played;
}

export function modelReplying(text: string): MockLanguageModelV4 {
  return new MockLanguageModelV4({
    doGenerate: {
      content: [{ type: 'text', text }],
      finishReason: { unified: 'stop', raw: 'stop' },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
      warnings: [],
    },
  });
}

function promptTexts({ doGenerateCalls }: MockLanguageModelV4): string[] {
  const prompt = doGenerateCalls.flatMap((call) => call.prompt);
  return prompt.flatMap(({ content }) =>
    typeof content === 'string' ? content : content.flatMap((part) => (part.type === 'text' ? part.text : [])),
  );
}
