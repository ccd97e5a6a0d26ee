import {
  AIMessage,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  mapStoredMessagesToChatMessages,
  SystemMessage,
} from '@langchain/core/messages';
import { concat } from '@langchain/core/utils/stream';
import { MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt';
import { ChatOpenAI } from '@langchain/openai';
import { openMemory } from '@verbatim-memory/core';
import { createAgent, createMiddleware } from 'langchain';
import { memoryMiddleware } from '../src/agent.ts';
import { withMemory } from '../src/index.ts';
import { claude, weather } from './models.ts';

const throughJson = (messages) =>
  mapStoredMessagesToChatMessages(JSON.parse(JSON.stringify(mapChatMessagesToStoredMessages(messages))));

const steered = (messages, steer) =>
  steer && messages.at(-1).type === 'tool' ? [...messages, new HumanMessage(steer)] : messages;

/** `build(url, stack)` gives `run(messages, request, extra)`, which resolves to the final state. */
function framework(build) {
  return {
    openMemory,
    thinks: true,
    user(text, image) {
      if (!image) return new HumanMessage(text);
      const picture = { type: 'image_url', image_url: { url: `data:image/png;base64,${image}` } };
      return new HumanMessage({ content: text ? [{ type: 'text', text }, picture] : [picture] });
    },
    assistant: (text) => new AIMessage(text),
    withDocument(document, text, isCached) {
      const mark = isCached && { cache_control: { type: 'ephemeral' } };
      return new HumanMessage({
        content: [
          { type: 'text', text: document, ...mark },
          { type: 'text', text },
        ],
      });
    },
    connect(url, ...stack) {
      const run = build(url, stack.filter(Boolean));
      return async (messages, request, extra = {}) => {
        const attempt = () => run(messages, request, extra);
        const result = await (extra.retries > 0 ? attempt().catch(attempt) : attempt());
        return throughJson(result.messages.slice(messages.length));
      };
    },
  };
}

export const agentFramework = (fields) =>
  framework((url, stack) => {
    // An agent refuses two middlewares with one name.
    const ours = stack.map((options, place) => ({ ...memoryMiddleware(options), name: `Memory${place}` }));
    return (messages, { userId, ...memory }, { signal, steer }) => {
      const steering = createMiddleware({
        name: 'Steering',
        wrapModelCall: (request, handler) => handler({ ...request, messages: steered(request.messages, steer) }),
      });
      const middleware = [steering, ...ours];
      const agent = createAgent({
        model: claude(url, fields),
        systemPrompt: 'Be brief.',
        tools: [weather],
        middleware,
      });
      return agent.invoke({ messages }, { context: { userId, memory }, signal });
    };
  });

/** A graph of the application's own, whose node streams the model and passes no config on. */
export const graphFramework = () =>
  framework((url, stack) => {
    const model = stack.reduceRight((inner, options) => withMemory(inner, options), claude(url)).bindTools([weather]);
    return (messages, { userId, ...memory }, { signal, steer }) => {
      const answer = async (state) => {
        const prompt = [new SystemMessage('Be brief.'), ...steered(state.messages, steer)];
        const chunks = await Array.fromAsync(await model.stream(prompt));
        return { messages: [chunks.reduce((whole, chunk) => concat(whole, chunk))] };
      };
      return new StateGraph(MessagesAnnotation)
        .addNode('model', answer)
        .addNode('tools', new ToolNode([weather]))
        .addEdge(START, 'model')
        .addConditionalEdges('model', toolsCondition)
        .addEdge('tools', 'model')
        .compile()
        .invoke({ messages }, { configurable: { userId, memory }, signal });
    };
  });

const gpt = (baseURL) =>
  new ChatOpenAI({ model: 'gpt-5', apiKey: 'none', useResponsesApi: true, maxRetries: 0, configuration: { baseURL } });

/** Sends the provider only what came after its last response. */
export const continuingAgent = {
  openMemory,
  connect(url, options) {
    const ours = memoryMiddleware(options);
    return async (text, { userId, ...memory }, previous, { steer } = {}) => {
      const onlyNew = createMiddleware({
        name: 'OnlyNew',
        wrapModelCall(request, handler) {
          const last = request.messages.findLastIndex(({ type }) => type === 'ai');
          const previous_response_id = request.messages[last]?.response_metadata.id ?? previous;
          const messages = steered(request.messages.slice(last + 1), steer);
          return handler({ ...request, messages, modelSettings: { previous_response_id } });
        },
      });
      const agent = createAgent({ model: gpt(url), tools: [weather], middleware: [onlyNew, ours] });
      const { messages } = await agent.invoke({ messages: text }, { context: { userId, memory } });
      return messages.at(-1).response_metadata.id;
    };
  },
};

export const continuingModel = {
  openMemory,
  connect(url, options) {
    const model = withMemory(gpt(url), options).bindTools([weather]);
    return async (text, memory, previous, { steer } = {}) => {
      let previous_response_id = previous;
      let messages = [new HumanMessage(text)];
      while (messages.length > 0) {
        const answer = await model.invoke(steered(messages, steer), { previous_response_id, configurable: { memory } });
        previous_response_id = answer.response_metadata.id;
        messages = await Promise.all(answer.tool_calls.map((call) => weather.invoke(call)));
      }
      return previous_response_id;
    };
  },
};
