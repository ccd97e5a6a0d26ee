import type { Callbacks } from '@langchain/core/callbacks/manager';
import type { BaseLanguageModelInput, StructuredOutputMethodOptions } from '@langchain/core/language_models/base';
import {
  BaseChatModel,
  type BaseChatModelCallOptions,
  type BindToolsInput,
} from '@langchain/core/language_models/chat_models';
import type { ModelProfile } from '@langchain/core/language_models/profile';
import { AIMessageChunk, type BaseMessageLike } from '@langchain/core/messages';
import { ChatGenerationChunk, type ChatResult, type LLMResult } from '@langchain/core/outputs';
import type { Runnable, RunnableConfig } from '@langchain/core/runnables';
import type { ChatOptions } from '@verbatim-memory/core/adapter';
import { invalid } from '@verbatim-memory/core/internal';
import { hasSeal, sealMetadata, sealReasoning } from './agent-prompt.ts';
import { type BeginCall, callStarter } from './model-call.ts';
import { replyOf } from './reply.ts';
import { StructuredWithMemory } from './structured-model.ts';

/** A chat model, or one that already has its tools or settings bound. */
type Model<CallOptions extends RunnableConfig> = Runnable<BaseLanguageModelInput, AIMessageChunk, CallOptions>;

/** What `withMemory` gives: a chat model that is sure to have `bindTools`. */
export interface ChatModelWithMemory<CallOptions extends BaseChatModelCallOptions = BaseChatModelCallOptions>
  extends BaseChatModel<CallOptions> {
  /** The same model and memory, with these tools. */
  bindTools(tools: BindToolsInput[], kwargs?: Partial<CallOptions>): ChatModelWithMemory<CallOptions>;
}

/**
 * Gives a chat model the memory that `memoryMiddleware` gives an agent, for chains and for graphs of your own. A run
 * names its scope in `configurable` or `context`, and puts any other options in `memory` there. The chat defaults
 * to `thread_id`.
 *
 * @example
 * const model = withMemory(new ChatAnthropic({ model: 'claude-sonnet-5-5' }), { memory });
 * await prompt.pipe(model).invoke({ question }, { configurable: { userId: 'ada' } });
 */
export function withMemory<CallOptions extends BaseChatModelCallOptions>(
  model: Model<CallOptions>,
  options: ChatOptions,
): ChatModelWithMemory<CallOptions> {
  if (typeof model?.invoke !== 'function') throw invalid('model', 'must be a chat model, not its name or a promise');
  return new MemoryChatModel(model, callStarter(options));
}

/** It starts no run of its own, so callbacks and traces see one model call, with the prompt that was really sent. */
class MemoryChatModel<CallOptions extends BaseChatModelCallOptions> extends BaseChatModel<CallOptions> {
  readonly #model: Model<CallOptions>;
  readonly #begin: BeginCall;

  constructor(model: Model<CallOptions>, begin: BeginCall) {
    super({});
    this.#model = model;
    this.#begin = begin;
  }

  _llmType(): string {
    return 'verbatim-memory';
  }

  /** Middleware such as prompt caching tells the provider by this name, and by the two fields below. */
  override getName(suffix?: string): string {
    return this.#model.getName(suffix);
  }

  get model(): unknown {
    return (this.#model as { model?: unknown }).model;
  }

  /** Of a model from `initChatModel`. */
  get _defaultConfig(): unknown {
    return (this.#model as { _defaultConfig?: unknown })._defaultConfig;
  }

  override get profile(): ModelProfile {
    return (this.#model as { profile?: ModelProfile }).profile ?? {};
  }

  override async invoke(input: BaseLanguageModelInput, options?: Partial<CallOptions>): Promise<AIMessageChunk> {
    const { call, messages } = await this.#begin(input, options);
    const message = await this.#model.invoke(messages, options);
    sealReasoning(message, call.seal);
    await call.finish(replyOf(message));
    return message;
  }

  override async *_streamIterator(
    input: BaseLanguageModelInput,
    options?: Partial<CallOptions>,
  ): AsyncGenerator<AIMessageChunk> {
    const { call, messages } = await this.#begin(input, options);
    let whole: AIMessageChunk | undefined;
    for await (const chunk of await this.#model.stream(messages, options)) {
      // This is the closing chunk of a second memory further in. Joined, the two seals would match no prompt.
      if (hasSeal(chunk)) continue;
      whole = whole ? whole.concat(chunk) : chunk;
      yield chunk;
    }
    if (!whole) return;
    await call.finish(replyOf(whole));
    const response_metadata = sealMetadata(whole, call.seal);
    if (response_metadata) yield new AIMessageChunk({ id: whole.id, content: [], response_metadata });
  }

  override bindTools(tools: BindToolsInput[], kwargs?: Partial<CallOptions>): ChatModelWithMemory<CallOptions> {
    const bound = this.#chatModel('bindTools').bindTools(tools, kwargs);
    return new MemoryChatModel(bound, (input, options) => this.#begin(input, { ...kwargs, ...options }));
  }

  // biome-ignore lint/suspicious/noExplicitAny: callers see the overloads of `BaseChatModel`, which this must all fit
  override withStructuredOutput(schema: object, config?: StructuredOutputMethodOptions<any>): Runnable<any, any> {
    const structured = this.#chatModel('withStructuredOutput').withStructuredOutput(schema, config);
    return new StructuredWithMemory(structured, this.#begin, config?.includeRaw ?? false);
  }

  /** What the classic chains call. */
  override async generate(
    prompts: BaseMessageLike[][],
    options?: string[] | Partial<CallOptions>,
    callbacks?: Callbacks,
  ): Promise<LLMResult> {
    const callOptions = { callbacks, ...(Array.isArray(options) ? { stop: options } : options) };
    const results = await Promise.all(prompts.map((prompt) => this._generate(prompt, callOptions)));
    return { generations: results.map(({ generations }) => generations) };
  }

  async _generate(prompt: BaseMessageLike[], options: object): Promise<ChatResult> {
    const message = await this.invoke(prompt, options);
    return { generations: [{ text: message.text, message }] };
  }

  /** What `streamEvents` calls when it is given no version. */
  override async *_streamResponseChunks(
    prompt: BaseMessageLike[],
    options: object,
  ): AsyncGenerator<ChatGenerationChunk> {
    for await (const message of this._streamIterator(prompt, options)) {
      yield new ChatGenerationChunk({ text: message.text, message });
    }
  }

  /** The scope is in the config, so the config stays with the call's options. */
  protected override _separateRunnableConfigFromCallOptionsCompat(
    options?: Partial<CallOptions>,
  ): [RunnableConfig, this['ParsedCallOptions']] {
    return [{}, { ...options } as this['ParsedCallOptions']];
  }

  #chatModel(method: 'bindTools' | 'withStructuredOutput'): Required<BaseChatModel<CallOptions>> {
    if (method in this.#model) return this.#model as unknown as Required<BaseChatModel<CallOptions>>;
    throw invalid('model', `has no ${method}; give withMemory() the chat model itself, and bind things afterwards`);
  }
}
