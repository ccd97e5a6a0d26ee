import { AsyncLocalStorage } from 'node:async_hooks';
import { z } from '@hono/zod-openapi';
import {
  createChatMemory,
  type PromptMessage,
  type RecallEvent,
  type RememberEvent,
  stripBlocks,
} from '@verbatim-memory/core/adapter';
import { Refusal } from '../errors.ts';
import type { HandlerOptions } from '../options.ts';
import { flag, listOf, metadata, shared, text, tokens, where } from '../schemas/inputs.ts';
import { recallResult, rememberResult } from '../schemas/results.ts';
import type { AddRoute } from '../user-routes.ts';

const said = {
  content: z.string(),
  callsTools: flag.describe('The assistant called a tool here, so the turn goes on.'),
  toolCalls: listOf(z.strictObject({ id: z.string(), name: z.string(), input: z.unknown() }))
    .optional()
    .describe('The calls that it makes, for `rememberTools`. They imply `callsTools`.'),
};
const chatMessage = z
  .strictObject({
    role: z.enum(['system', 'user', 'assistant', 'tool']),
    ...said,
    toolCallId: text.describe('In the role `tool`: the call that this is the result of.'),
    isError: flag.describe('That call failed.'),
  })
  .openapi('ChatMessage');
type ChatMessage = z.output<typeof chatMessage>;

const turn = {
  messages: listOf(chatMessage)
    .refine((messages) => messages.some(({ role }) => role === 'user'), "expected a user's message among them")
    .describe('The chat so far, as you keep it: without blocks.'),
  sessionId: text,
  messageId: text.describe("The id of the newest user's message. An edit under the same id replaces its text."),
  project: text,
  name: text,
  origin: z.literal('program').optional(),
  metadata: metadata.optional(),
  where: where.optional(),
  timeZone: text,
  budget: tokens,
  chatBudget: tokens,
  profile: z.union([z.number(), z.literal(false)]).optional(),
  recall: flag,
  remember: flag,
  rememberTools: z.union([z.boolean(), listOf(z.string())]).optional(),
  strict: flag,
  explain: flag,
  shared: shared.optional(),
};

/** What the middleware told its callbacks during one request. */
interface Told {
  recalled?: RecallEvent;
  remembered?: RememberEvent;
  error?: unknown;
}

/** All that links the two routes is in the store, so each may reach a different server. */
export function addTurnRoutes(add: AddRoute, { memory, chat: defaults }: HandlerOptions): void {
  const current = new AsyncLocalStorage<Told>();
  const tell = (told: Told): unknown => Object.assign(current.getStore() ?? {}, told);
  const chat = createChatMemory(
    {
      ...defaults,
      memory,
      onRecall: (recalled) => tell({ recalled }),
      onRemember: (remembered) => tell({ remembered: joined(current.getStore()?.remembered, remembered) }),
      onError: (error) => tell({ error }),
    },
    'body',
  );

  /** The middleware goes on when the store fails. Here that choice is the client's, so it gets the error. */
  async function watched<Result extends object>(work: () => Promise<Result>): Promise<Result & Told> {
    const told: Told = {};
    const result = await current.run(told, work);
    if ('error' in told) throw told.error;
    return { ...result, ...told };
  }

  add({
    name: 'beginTurn',
    summary: "Stores the user's words, and gives the prompt with this turn's block and the earlier ones",
    method: 'post',
    path: '/turns',
    input: turn,
    result: z.object({
      messages: z.array(chatMessage).describe('To send to the model.'),
      blocks: z
        .array(z.object({ index: z.int(), text: z.string() }))
        .describe('Each goes ahead of the message at its index.'),
      recalled: recallResult.optional(),
      remembered: rememberResult.optional(),
    }),
    run: ({ key, input: { messages, ...request } }) =>
      watched(async () => {
        const { blocks, userSaved } = await chat.begin(promptOf(messages), { ...request, ...key });
        await userSaved;
        return {
          messages: messages.map((message, index) => withBlock(message, blocks.get(index))),
          blocks: Array.from(blocks, ([index, text]) => ({ index, text })),
        };
      }),
  });

  add({
    name: 'finishTurn',
    summary: "Stores the model's reply. It takes the body that began the turn, with the reply added",
    method: 'post',
    path: '/turns/reply',
    input: { ...turn, reply: z.strictObject(said) },
    result: z.object({ remembered: rememberResult.optional() }),
    async run({ key, input: { messages, reply, ...request } }) {
      const answer = { text: reply.content, final: !callsAny(reply), toolCalls: reply.toolCalls };
      const { isKnown, remembered } = await watched(async () => ({
        isKnown: await chat.finishResumed(promptOf(messages), { ...request, ...key }, answer),
      }));
      if (isKnown) return { remembered };
      const causes = 'it was not begun with this body, or what it was given has since been forgotten';
      throw new Refusal('NOT_FOUND', `No such turn is under way, so the reply was not stored: ${causes}.`);
    },
  });
}

/** What is kept of tool calls is stored apart from the reply. */
function joined(first: RememberEvent | undefined, second: RememberEvent): RememberEvent {
  if (!first) return second;
  return {
    ...second,
    stored: [...first.stored, ...second.stored],
    skipped: [...first.skipped, ...second.skipped],
    warnings: [...first.warnings, ...second.warnings],
  };
}

function promptOf(messages: readonly ChatMessage[]): PromptMessage[] {
  return messages.map((message) => {
    const { role, content, toolCalls = [], toolCallId: id, isError = false } = message;
    const toolResults = role === 'tool' && id !== undefined ? [{ id, output: content, isError }] : [];
    return { role, text: content, callsTools: callsAny(message), toolCalls, toolResults };
  });
}

function callsAny({ callsTools = false, toolCalls = [] }: Pick<ChatMessage, 'callsTools' | 'toolCalls'>): boolean {
  return callsTools || toolCalls.length > 0;
}

/** A client that sends back what it was given must not get a block twice, or one that has since been forgotten. */
function withBlock(message: ChatMessage, block: string | undefined): ChatMessage {
  if (message.role !== 'user') return message;
  const words = stripBlocks(message.content);
  return { ...message, content: block === undefined ? words : `${block}\n\n${words}` };
}
