/** Small files in each format that import reads. All tell the same exchange, among that format's usual clutter. */
export const QUESTION = 'Le café opens at seven, so book the delivery for six 🚚.';
export const ANSWER = 'Booked for six.\n\nThe driver will ring "twice".';
export const ASKED_AT = '2026-03-02T09:30:00.000Z';
export const ANSWERED_AT = '2026-03-02T09:30:05.000Z';

export const jsonLines = (records: unknown[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

const seconds = (iso: string) => Date.parse(iso) / 1000;

export const plainRecords = [
  { role: 'system', content: 'You are a dispatcher.' },
  { role: 'user', content: QUESTION, createdAt: ASKED_AT },
  { role: 'tool', content: 'slot 06:00 is free' },
  { role: 'assistant', content: ANSWER, createdAt: ANSWERED_AT },
];

export function gptNode(id: string, parent: string, role: string, parts: unknown[], more: object = {}) {
  const message = { id, author: { role }, create_time: null, content: { content_type: 'text', parts }, ...more };
  return { [id]: { id, parent, message } };
}

export const chatGptConversation = {
  title: 'Delivery',
  create_time: seconds(ASKED_AT),
  conversation_id: 'delivery-gpt',
  current_node: 'answer',
  mapping: {
    root: { id: 'root', parent: null, message: null },
    ...gptNode('answer', 'result', 'assistant', [ANSWER], { create_time: seconds(ANSWERED_AT) }),
    ...gptNode('profile', 'root', 'user', ['Be brief.'], { metadata: { is_visually_hidden_from_conversation: true } }),
    ...gptNode('draft', 'profile', 'user', ['Book it for five.'], { create_time: seconds(ASKED_AT) - 60 }),
    ...gptNode('question', 'profile', 'user', [QUESTION], { create_time: seconds(ASKED_AT) }),
    ...gptNode('call', 'question', 'assistant', ['slots("06:00")'], { recipient: 'python' }),
    ...gptNode('result', 'call', 'tool', ['free']),
  },
};

export const claudeAiConversation = {
  uuid: 'delivery-claude',
  created_at: ASKED_AT,
  current_leaf_message_uuid: 'answer',
  chat_messages: [
    { uuid: 'question', sender: 'human', text: QUESTION, content: [], created_at: ASKED_AT, parent_message_uuid: '0' },
    { uuid: 'retried', sender: 'assistant', text: 'No slot.', created_at: ASKED_AT, parent_message_uuid: 'question' },
    {
      uuid: 'answer',
      sender: 'assistant',
      text: `Six is early. ${ANSWER}`,
      content: [
        { type: 'thinking', thinking: 'Six is early.' },
        { type: 'tool_result', content: [{ type: 'text', text: 'free' }] },
        { type: 'text', text: ANSWER },
      ],
      created_at: ANSWERED_AT,
      parent_message_uuid: 'question',
    },
  ],
};

export const codexHeader = (payload: object) => ({
  timestamp: ASKED_AT,
  type: 'session_meta',
  payload: { cwd: '/srv/bakery', source: 'cli', ...payload },
});

export const codexEvent = (payload: object, timestamp = ASKED_AT) => ({ timestamp, type: 'event_msg', payload });

export const codexItem = (role: string, text: string, timestamp = ASKED_AT) => ({
  timestamp,
  type: 'response_item',
  payload: { type: 'message', role, content: [{ type: role === 'assistant' ? 'output_text' : 'input_text', text }] },
});

export const codexRecords = [
  codexHeader({ id: 'delivery-codex' }),
  codexItem('developer', 'The temporaryHome is read-only.'),
  codexItem('user', '# AGENTS.md instructions for /srv/bakery\n\nUse tabs.'),
  codexItem('user', '<environment_context>\n<cwd>/srv/bakery</cwd>\n</environment_context>'),
  codexItem('user', QUESTION),
  codexEvent({ type: 'user_message', message: QUESTION }),
  { timestamp: ASKED_AT, type: 'response_item', payload: { type: 'function_call_output', output: 'free' } },
  codexEvent({ type: 'agent_message', message: ANSWER }, ANSWERED_AT),
  codexItem('assistant', ANSWER, ANSWERED_AT),
  { timestamp: ANSWERED_AT, type: 'compacted', payload: { message: 'Summary: a delivery was booked.' } },
];

const claudeCodeLine = (uuid: string, role: string, content: unknown, timestamp: string) => ({
  type: role,
  uuid,
  parentUuid: null,
  isSidechain: false,
  sessionId: 'delivery-code',
  cwd: '/srv/bakery',
  timestamp,
  message: { role, content, ...(role === 'assistant' && { id: 'reply' }) },
});

export const claudeCodeRecords = [
  claudeCodeLine('u1', 'user', QUESTION, ASKED_AT),
  claudeCodeLine('u2', 'user', [{ type: 'tool_result', tool_use_id: 'slots', content: 'free' }], ASKED_AT),
  claudeCodeLine('a1', 'assistant', [{ type: 'text', text: ANSWER }], ANSWERED_AT),
];

export const SAMPLES = {
  plain: plainRecords,
  chatgpt: [chatGptConversation],
  'claude-ai': [claudeAiConversation],
  codex: codexRecords,
  'claude-code': claudeCodeRecords,
};
