import type { Attributes, Span, Tracer } from '@opentelemetry/api';
import { MemoryError } from '../base/errors.ts';
import type { RememberResult } from '../base/types/remember.ts';
import { loadTokenCounter } from '../text/tokenizer/tokens.ts';
import type { Call } from './call.ts';
import { earlierBlocks } from './chat-state.ts';
import type { OpenTurn } from './open-turn.ts';
import { queryOf } from './user-words.ts';

/** OpenTelemetry's `SpanStatusCode.ERROR`. */
const FAILED = 2;

/** OpenTelemetry's names for what each span does. */
const OPERATIONS = { 'verbatim.recall': 'search_memory', 'verbatim.remember': 'create_memory' } as const;

let loaded: Promise<typeof import('@opentelemetry/api') | undefined> | undefined;

/** Bundlers let a missing package pass only if it is imported inside `try`. */
async function importApi(): NonNullable<typeof loaded> {
  try {
    return await import('@opentelemetry/api');
  } catch {
    return undefined;
  }
}

async function findTracer(): Promise<Tracer | undefined> {
  loaded ??= importApi();
  return (await loaded)?.trace.getTracer('@verbatim-memory/core');
}

/** Runs `work` in a span, if the application has set up OpenTelemetry. `describe` runs only if the span is kept. */
export async function traced<Result>(
  name: keyof typeof OPERATIONS,
  { options }: Call,
  work: () => Promise<Result>,
  describe: (result: Result) => Attributes | Promise<Attributes>,
): Promise<Result> {
  const tracer = await findTracer();
  if (!tracer) return work();
  const attributes = {
    'gen_ai.operation.name': OPERATIONS[name],
    'user.id': options.userId,
    'gen_ai.agent.id': options.agentId,
    'gen_ai.conversation.id': options.sessionId,
  };
  return tracer.startActiveSpan(name, { attributes }, async (span: Span) => {
    try {
      const result = await work();
      if (span.isRecording()) span.setAttributes(await describe(result));
      return result;
    } catch (error) {
      // Not its message, which may quote what was being stored.
      span.setAttribute('error.type', MemoryError.isInstance(error) ? error.code : 'Error');
      span.setStatus({ code: FAILED });
      throw error;
    } finally {
      span.end();
    }
  });
}

export function describeRecall(call: Call, { state, block, recalled }: OpenTurn): Attributes {
  const blocks = [...earlierBlocks(state), ...(block ? [block] : [])];
  const ids = block?.shown.map(({ id }) => id) ?? [];
  const query = queryOf(call, state);
  const texts = {
    'gen_ai.memory.query.text': query,
    'verbatim.recall.query': query,
    'verbatim.recall.text': block?.text ?? '',
    'verbatim.prompt.texts': blocks.map(({ text }) => text),
  };
  return {
    'gen_ai.memory.record.count': ids.length,
    'verbatim.message.id': state.messageId,
    'verbatim.recall.count': ids.length,
    'verbatim.recall.ids': ids,
    'verbatim.recall.tokens': block?.tokens ?? 0,
    'verbatim.recall.replayed': recalled === undefined && state.record !== undefined,
    'verbatim.recall.warnings': recalled?.warnings.map(({ code }) => code) ?? [],
    'verbatim.prompt.blocks': blocks.length,
    'verbatim.prompt.tokens': blocks.reduce((sum, { tokens }) => sum + tokens, 0),
    ...(call.options.traceText && texts),
  };
}

export async function describeRemember(call: Call, result: RememberResult | undefined): Promise<Attributes> {
  const { stored = [], skipped = [], warnings = [] } = result ?? {};
  const countTokens = await loadTokenCounter();
  const texts = stored.map(({ content }) => content);
  return {
    'gen_ai.memory.record.count': stored.length + skipped.length,
    'verbatim.remember.count': stored.length,
    'verbatim.remember.ids': stored.map(({ id }) => id),
    'verbatim.remember.roles': stored.map(({ role }) => role),
    'verbatim.remember.tokens': texts.reduce((sum, text) => sum + countTokens(text), 0),
    'verbatim.remember.skipped': skipped.map(({ reason }) => reason),
    'verbatim.remember.warnings': warnings.map(({ code }) => code),
    ...(call.options.traceText && { 'verbatim.remember.texts': texts }),
  };
}
