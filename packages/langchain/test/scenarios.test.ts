import {
  AIMessage,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  mapStoredMessagesToChatMessages,
} from '@langchain/core/messages';
import { openMemory } from '@verbatim-memory/core';
import { createAgent } from 'langchain';
import { describe } from 'vitest';
import { chatScenarios } from '../../core/test/chat/scenarios.ts';
import { memoryMiddleware } from '../src/agent.ts';
import { claude, weather } from './models.ts';

const throughJson = (messages) =>
  mapStoredMessagesToChatMessages(JSON.parse(JSON.stringify(mapChatMessagesToStoredMessages(messages))));

function framework(fields) {
  return {
    openMemory,
    thinks: true,
    user(text, image) {
      if (!image) return new HumanMessage(text);
      const picture = { type: 'image_url', image_url: { url: `data:image/png;base64,${image}` } };
      return new HumanMessage({ content: text ? [{ type: 'text', text }, picture] : [picture] });
    },
    assistant: (text) => new AIMessage(text),
    connect(url, options) {
      const middleware = [memoryMiddleware(options)];
      return async (messages, { userId, ...memory }, { retries = 0, signal } = {}) => {
        const agent = createAgent({
          model: claude(url, fields),
          systemPrompt: 'Be brief.',
          tools: [weather],
          middleware,
        });
        const run = () => agent.invoke({ messages }, { context: { userId, memory }, signal });
        const result = await (retries > 0 ? run().catch(run) : run());
        return throughJson(result.messages.slice(messages.length));
      };
    },
  };
}

describe('createAgent with Anthropic', () => chatScenarios(framework({})));
describe('createAgent with Anthropic, streaming standard content blocks', () =>
  chatScenarios(framework({ streaming: true, outputVersion: 'v1' })));
