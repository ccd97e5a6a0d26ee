import { randomUUID } from 'node:crypto';

/** Builds the lines of a Claude Code transcript, a minute apart. */
export function transcriptLines({ cwd = '/code/api', sessionId = randomUUID(), start = '2026-03-02T09:00:00Z' } = {}) {
  let time = Date.parse(start);
  const line = (type, fields) => {
    time += 60_000;
    const timestamp = new Date(time).toISOString();
    return { parentUuid: null, isSidechain: false, cwd, sessionId, type, uuid: randomUUID(), timestamp, ...fields };
  };
  const user = (content, more = {}) => line('user', { message: { role: 'user', content }, ...more });
  const blocks = (content, id = `msg_${randomUUID()}`, more = {}) =>
    line('assistant', { message: { id, role: 'assistant', content }, ...more });
  return {
    line,
    user,
    blocks,
    reply: (text, id?, more?) => blocks([{ type: 'text', text }], id, more),
    toolCall: (id?) => blocks([{ type: 'tool_use', id: 'toolu_1', name: 'Bash', input: { command: 'ls' } }], id),
    toolResult: (content) => user([{ type: 'tool_result', tool_use_id: 'toolu_1', content }]),
    compaction: () => line('system', { subtype: 'compact_boundary' }),
  };
}
