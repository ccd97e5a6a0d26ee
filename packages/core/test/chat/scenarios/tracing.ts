import { context, propagation, SpanStatusCode, trace } from '@opentelemetry/api';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { expect, onTestFinished, test } from 'vitest';
import { ASK, createWorld, FACTS } from '../world.ts';

function startTracing() {
  const exporter = new InMemorySpanExporter();
  new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
  onTestFinished(() => {
    for (const api of [trace, context, propagation]) api.disable();
  });
  return () => exporter.getFinishedSpans().filter(({ name }) => name.startsWith('verbatim.'));
}

export function tracingScenarios(framework) {
  test("a turn's spans have counts, tokens and ids but no words, under the application's span", async () => {
    const world = await createWorld(framework);
    const spans = startTracing();
    const request = trace.getTracer('app').startSpan('request');
    const chat = world.chat({ sessionId: 'chat-7', messageId: 'm1' });
    await context.with(trace.setSpan(context.active(), request), () => chat.say(ASK.dog));

    const labels = { 'user.id': 'ada', 'gen_ai.conversation.id': 'chat-7' };
    const recall = {
      'gen_ai.operation.name': 'search_memory',
      'gen_ai.memory.record.count': 1,
      'verbatim.recall.count': 1,
      'verbatim.recall.ids': ['dog'],
      'verbatim.recall.tokens': world.recalls[0].tokens,
      'verbatim.recall.replayed': false,
    };
    const question = {
      'gen_ai.operation.name': 'create_memory',
      'gen_ai.memory.record.count': 1,
      'verbatim.remember.ids': ['m1'],
      'verbatim.remember.tokens': 6,
    };
    expect(spans().map(({ name, attributes }) => [name, attributes])).toMatchObject([
      ['verbatim.recall', { ...labels, ...recall }],
      ['verbatim.remember', { ...labels, ...question }],
      ['verbatim.remember', { ...labels, 'verbatim.remember.roles': ['assistant'] }],
    ]);
    const parents = spans().map((span) => span.parentSpanContext?.spanId);
    expect(parents).toEqual(Array(3).fill(request.spanContext().spanId));
    expect(JSON.stringify(spans().map(({ attributes }) => attributes))).not.toMatch(/Biscuit|called|Reply/);
  });

  test('traceText adds the query, every block that the model got, and what was stored', async () => {
    const world = await createWorld(framework, { traceText: true });
    const chat = world.chat();
    await chat.say(ASK.allergy);
    const spans = startTracing();
    const { blocks } = await chat.say(ASK.dog);
    expect(spans().map(({ attributes }) => attributes)).toMatchObject([
      {
        'gen_ai.memory.query.text': ASK.dog,
        'verbatim.recall.query': ASK.dog,
        'verbatim.recall.text': expect.stringContaining(FACTS.dog),
        'verbatim.prompt.texts': blocks,
        'verbatim.prompt.blocks': 2,
      },
      { 'verbatim.remember.texts': [ASK.dog] },
      { 'verbatim.remember.texts': ['Reply 2.'] },
    ]);
  });

  test.each(['down', 'hung'])('a store that is %s gives a failed span', async (mode) => {
    const world = await createWorld(framework, { timeout: 200 });
    const spans = startTracing();
    world.store.mode = mode;
    await world.chat().say(ASK.dog);
    expect(spans().map(({ name, status }) => [name, status.code])).toEqual([['verbatim.recall', SpanStatusCode.ERROR]]);
  });
}
