// Each answer comes whole, and as server-sent events of which the last two close it.

export function anthropicAnswer({ number, text, tool, input, signature, summary, stops }) {
  const thinking = `Thought ${number}.`;
  const toolUse = { type: 'tool_use', id: `call_${number}`, name: tool, input };
  const blocks = [
    summary && {
      whole: { type: 'compaction', content: summary },
      start: { type: 'compaction', content: null },
      deltas: [{ type: 'compaction_delta', content: summary }],
    },
    signature && {
      whole: { type: 'thinking', thinking, signature },
      start: { type: 'thinking', thinking: '' },
      deltas: [
        { type: 'thinking_delta', thinking },
        { type: 'signature_delta', signature },
      ],
    },
    text && {
      whole: { type: 'text', text },
      start: { type: 'text', text: '' },
      deltas: [{ type: 'text_delta', text }],
    },
    tool && {
      whole: toolUse,
      start: { ...toolUse, input: {} },
      deltas: [{ type: 'input_json_delta', partial_json: JSON.stringify(input) }],
    },
  ].filter(Boolean);
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = { type: 'message', id: `msg_${number}`, role: 'assistant', model: 'loopback', usage };
  const reason = { paused: 'pause_turn', filtered: 'refusal' }[stops];
  const stop = { stop_reason: reason ?? (tool ? 'tool_use' : 'end_turn'), stop_sequence: null };
  const events = [
    { type: 'message_start', message: { ...message, content: [] } },
    ...blocks.flatMap(({ start, deltas }, index) => [
      { type: 'content_block_start', index, content_block: start },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: stop, usage },
    { type: 'message_stop' },
  ];
  return {
    whole: { ...message, ...stop, content: blocks.map((block) => block.whole) },
    events: events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`),
  };
}

export function openAiAnswer({ number, text, tool, input, stops }) {
  const call = {
    index: 0,
    id: `call_${number}`,
    type: 'function',
    function: { name: tool, arguments: JSON.stringify(input) },
  };
  const message = { role: 'assistant', content: text, tool_calls: tool && [call] };
  const finish_reason = { filtered: 'content_filter' }[stops] ?? (tool ? 'tool_calls' : 'stop');
  const choice = (fields) => ({ id: `chat_${number}`, choices: [{ index: 0, ...fields }] });
  const events = [choice({ delta: message }), choice({ delta: {}, finish_reason })].map((event) =>
    JSON.stringify(event),
  );
  return {
    whole: choice({ message, finish_reason }),
    events: [...events, '[DONE]'].map((data) => `data: ${data}\n\n`),
  };
}

/** OpenAI's Responses API. */
export function responsesAnswer({ number, text, tool, input }) {
  const content = [{ type: 'output_text', text, annotations: [] }];
  const item = tool
    ? {
        type: 'function_call',
        id: `fc_${number}`,
        call_id: `call_${number}`,
        name: tool,
        arguments: JSON.stringify(input),
      }
    : { type: 'message', id: `msg_${number}`, role: 'assistant', content };
  const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
  const head = { object: 'response', id: `resp_${number}`, created_at: 1, model: 'loopback' };
  const response = { ...head, status: 'completed', output: [{ ...item, status: 'completed' }], usage };
  const place = { item_id: item.id, output_index: 0, content_index: 0 };
  const events = [
    { type: 'response.created', response: { ...head, status: 'in_progress', output: [] } },
    { type: 'response.output_item.added', output_index: 0, item: { ...item, content: [], arguments: '' } },
    tool
      ? { type: 'response.function_call_arguments.delta', ...place, delta: item.arguments }
      : { type: 'response.output_text.delta', ...place, delta: text },
    { type: 'response.output_item.done', output_index: 0, item: response.output[0] },
    { type: 'response.completed', response },
  ];
  return { whole: response, events: events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`) };
}
