import type { BaseLanguageModelInput } from '@langchain/core/language_models/base';
import { type AIMessage, AIMessageChunk } from '@langchain/core/messages';
import { Runnable, type RunnableConfig } from '@langchain/core/runnables';
import { sealReasoning } from './agent-prompt.ts';
import type { BeginCall, Call } from './model-call.ts';
import { structuredReplyOf } from './reply.ts';

/** The output with `includeRaw`. A stream gives one field at a time. */
interface WithRaw {
  raw?: AIMessage;
  parsed?: unknown;
}

/** A model's own structured output, with memory around it. */
export class StructuredWithMemory extends Runnable<BaseLanguageModelInput, unknown> {
  lc_namespace: string[] = ['verbatim', 'chat_models'];
  readonly #structured: Runnable<BaseLanguageModelInput, unknown>;
  readonly #begin: BeginCall;
  readonly #includesRaw: boolean;

  constructor(structured: Runnable<BaseLanguageModelInput, unknown>, begin: BeginCall, includesRaw: boolean) {
    super();
    this.#structured = structured;
    this.#begin = begin;
    this.#includesRaw = includesRaw;
  }

  async invoke(input: BaseLanguageModelInput, options?: RunnableConfig): Promise<unknown> {
    const { call, messages } = await this.#begin(input, options);
    const output = await this.#structured.invoke(messages, options);
    await finish(call, this.#fieldsOf(output));
    return output;
  }

  override async *_streamIterator(input: BaseLanguageModelInput, options?: RunnableConfig): AsyncGenerator<unknown> {
    const { call, messages } = await this.#begin(input, options);
    const whole: WithRaw = {};
    for await (const chunk of await this.#structured.stream(messages, options)) {
      const { raw, parsed } = this.#fieldsOf(chunk);
      if (raw) whole.raw = AIMessageChunk.isInstance(whole.raw) ? whole.raw.concat(raw as AIMessageChunk) : raw;
      // Each parsed value holds all that came before it.
      whole.parsed = parsed ?? whole.parsed;
      yield chunk;
    }
    await finish(call, whole);
  }

  #fieldsOf(output: unknown): WithRaw {
    return this.#includesRaw ? (output as WithRaw) : { parsed: output };
  }
}

function finish(call: Call, { raw = new AIMessageChunk(''), parsed }: WithRaw): Promise<void> {
  sealReasoning(raw, call.seal);
  return call.finish(structuredReplyOf(raw, parsed));
}
