import { anthropic } from '@ai-sdk/anthropic';
import { memoryMiddleware } from '@verbatim-memory/ai-sdk';
import { convertToModelMessages, streamText, type UIMessage, wrapLanguageModel } from 'ai';
import { memory } from '@/lib/memory';
import { signedInUser } from '@/lib/session';

const model = wrapLanguageModel({ model: anthropic('claude-sonnet-5-5'), middleware: memoryMiddleware({ memory }) });

export async function POST(request: Request): Promise<Response> {
  const { id, messages } = (await request.json()) as { id: string; messages: UIMessage[] };
  const providerOptions = { memory: { userId: await signedInUser(), sessionId: id } };
  const result = streamText({ model, providerOptions, messages: await convertToModelMessages(messages) });
  return result.toUIMessageStreamResponse();
}
