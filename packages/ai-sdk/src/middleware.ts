import { type ChatOptions, createChatMemory, type ModelCall } from '@verbatim-memory/core/adapter';
import { applyEdits, type CallParams, readPrompt } from './prompt.ts';
import { continuedId } from './provider-data.ts';
import { passOnSwitches, requestOf } from './request.ts';
import { type GenerateResult, type StreamResult, watchResult, watchStream } from './response.ts';

/** Generic over the model's own types, so that one object is a `LanguageModelMiddleware` to ai 5, 6 and 7. */
export interface MemoryMiddleware {
  /** The middleware interface that the AI SDK is told to expect. */
  readonly specificationVersion: 'v3';
  /** Called by the AI SDK around each model call that is not streamed. */
  wrapGenerate<Params extends CallParams, Result extends GenerateResult>(options: {
    params: Params;
    model: { doGenerate(params: Params): PromiseLike<Result> };
  }): Promise<Result>;
  /** Called by the AI SDK around each streamed model call. */
  wrapStream<Params extends CallParams, Result extends StreamResult>(options: {
    params: Params;
    model: { doStream(params: Params): PromiseLike<Result> };
  }): Promise<Result>;
}

/**
 * Adds what it recalls to the newest user message, and remembers the user's words and the reply. A
 * request gives its own options, such as the user's id, as `providerOptions.memory`.
 *
 * @example
 * const model = wrapLanguageModel({ model: baseModel, middleware: memoryMiddleware({ memory }) });
 * await generateText({ model, prompt, providerOptions: { memory: { userId: 'ada' } } });
 */
export function memoryMiddleware(options: ChatOptions): MemoryMiddleware {
  const chat = createChatMemory(options, 'providerOptions.memory');
  const begin = (params: CallParams): Promise<ModelCall> =>
    chat.begin(readPrompt(params.prompt), requestOf(params), continuedId(params.providerOptions));
  const edited = <Params extends CallParams>(params: Params, call: ModelCall): Params =>
    passOnSwitches(applyEdits(params, call), requestOf(params));
  return {
    specificationVersion: 'v3',
    async wrapGenerate({ params, model }) {
      const call = await begin(params);
      return watchResult(await model.doGenerate(edited(params, call)), call, params);
    },
    async wrapStream({ params, model }) {
      const call = await begin(params);
      return watchStream(await model.doStream(edited(params, call)), call, params);
    },
  };
}
