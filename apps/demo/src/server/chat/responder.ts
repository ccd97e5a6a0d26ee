// Stands in for a model when none is connected. Its replies are quotes, which must not be remembered: they would
// compete with their own sources in later recalls. So it writes them as reasoning, which the memory middleware never
// stores, and a middleware outside that one turns them into text.
import { type LanguageModelMiddleware, simulateReadableStream, wrapLanguageModel } from 'ai';
import type { Model } from './models.ts';

type StreamPart = Awaited<ReturnType<Model['doStream']>>['stream'] extends ReadableStream<infer Part> ? Part : never;

const CHUNKS = 30;
const CHUNK_DELAY_MS = 12;
const NO_USAGE = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/** `compose` runs after `memory` has recalled for the turn and saved the user's words. */
export function builtInResponder(memory: LanguageModelMiddleware[], compose: () => Promise<string>): Model {
  const model: Model = {
    specificationVersion: 'v4',
    provider: 'verbatim-demo',
    modelId: 'built-in',
    supportedUrls: {},
    doGenerate: () => Promise.reject(new Error('The built-in responder only streams.')),
    doStream: async () => ({
      stream: simulateReadableStream({ chunks: partsOf(await compose()), chunkDelayInMs: CHUNK_DELAY_MS }),
    }),
  };
  return wrapLanguageModel({ model, middleware: [reasoningAsText, ...memory] });
}

function partsOf(reply: string): StreamPart[] {
  const id = 'reply';
  const words = reply.split(/(?<= )/);
  const size = Math.ceil(words.length / CHUNKS);
  const parts: StreamPart[] = [{ type: 'reasoning-start', id }];
  for (let start = 0; start < words.length; start += size) {
    parts.push({ type: 'reasoning-delta', id, delta: words.slice(start, start + size).join('') });
  }
  parts.push({ type: 'reasoning-end', id });
  parts.push({ type: 'finish', finishReason: { unified: 'stop', raw: undefined }, usage: NO_USAGE });
  return parts;
}

const reasoningAsText: LanguageModelMiddleware = {
  async wrapStream({ doStream }) {
    const { stream, ...rest } = await doStream();
    const renaming = new TransformStream<StreamPart, StreamPart>({
      transform: (part, controller) => controller.enqueue(asText(part)),
    });
    return { ...rest, stream: stream.pipeThrough(renaming) };
  },
};

function asText(part: StreamPart): StreamPart {
  if (part.type === 'reasoning-start') return { ...part, type: 'text-start' };
  if (part.type === 'reasoning-delta') return { ...part, type: 'text-delta' };
  if (part.type === 'reasoning-end') return { ...part, type: 'text-end' };
  return part;
}
