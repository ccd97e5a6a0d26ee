import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { codexEvent, codexHeader, codexItem, jsonLines } from '../../import/test/samples.ts';
import { transcriptLines } from '../../import/test/transcript-lines.ts';

export const HOSTS = ['claude-code', 'codex', 'gemini', 'cursor'];

const escaped = (text) => text.replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** For each host: its events, and the lines that it writes to its transcript. */
const SHAPES = {
  'claude-code': ({ cwd, sessionId, start }) => {
    const lines = transcriptLines({ cwd, sessionId, start });
    const injected = (content) =>
      lines.line('attachment', { attachment: { type: 'hook_additional_context', content } });
    return {
      common: () => ({ session_id: sessionId, cwd }),
      names: ['SessionStart', 'UserPromptSubmit', 'Stop', 'PreCompact'],
      ended: (_, reply) => ({ last_assistant_message: reply }),
      header: [],
      said: (prompt, context) => [lines.user(prompt), injected(context), lines.toolCall(), lines.toolResult('ok')],
      replied: (reply) => [lines.reply(reply)],
    };
  },
  codex: ({ cwd, sessionId, start }) => ({
    common: (turn) => ({ session_id: sessionId, cwd, turn_id: turn }),
    names: ['SessionStart', 'UserPromptSubmit', 'Stop', 'PreCompact'],
    ended: (_, reply) => ({ last_assistant_message: reply }),
    header: [codexHeader({ id: sessionId, cwd })],
    said: (message, context) => [
      codexItem('user', message, start),
      codexEvent({ type: 'user_message', message }, start),
      codexItem('developer', context, start),
    ],
    replied: (message) => [
      codexEvent({ type: 'agent_message', message }, start),
      codexItem('assistant', message, start),
    ],
  }),
  gemini: ({ cwd, sessionId }) => ({
    common: () => ({ session_id: sessionId, cwd, timestamp: new Date().toISOString() }),
    names: ['SessionStart', 'BeforeAgent', 'AfterAgent', 'PreCompress'],
    ended: (prompt, reply) => ({ prompt, prompt_response: reply }),
    header: [{ sessionId, projectHash: 'abc', kind: 'main' }],
    said: (text, context) => [
      { type: 'user', content: [{ text }, { text: `<hook_context>${escaped(context)}</hook_context>` }] },
    ],
    replied: (content) => [{ type: 'gemini', content }],
  }),
  cursor: ({ cwd, sessionId }) => {
    const line = (role, text) => ({ role, message: { content: [{ type: 'text', text }] } });
    return {
      common: (turn) => ({
        conversation_id: sessionId,
        generation_id: turn,
        workspace_roots: [cwd],
        cursor_version: '3.0.0',
      }),
      names: ['sessionStart', 'beforeSubmitPrompt', 'afterAgentResponse', 'preCompact'],
      ended: (_, text) => ({ text }),
      header: [],
      said: (prompt) => [line('user', `<user_query>\n${prompt}\n</user_query>`)],
      replied: (reply) => [line('assistant', reply)],
    };
  },
};

/** One chat of any host in a sandbox. Each step gives the text that was injected. */
export function startHostChat(box, host, { project = 'api', start = undefined, env = {}, fields = {} } = {}) {
  const cwd = join(box.home, 'code', project);
  mkdirSync(join(cwd, '.git'), { recursive: true });
  const sessionId = randomUUID();
  const shape = SHAPES[host]({ cwd, sessionId, start });
  const [atStart, atPrompt, atEnd, atCompaction] = shape.names;
  const path = box.write(`transcripts/${sessionId}.jsonl`, jsonLines(shape.header));
  const append = (...records) => appendFileSync(path, jsonLines(records));
  let turn = { id: randomUUID(), prompt: '' };

  async function send(name, more = {}, hookHost = host) {
    const event = { hook_event_name: name, transcript_path: path, ...shape.common(turn.id), ...fields, ...more };
    const options = { input: JSON.stringify(event), env: { VERBATIM_HOOK_TIMEOUT: '100', ...env } };
    const { status, stdout, stderr } = await box.run(['hook', '--host', hookHost], options);
    if (status !== 0 || stderr !== '') throw new Error(`The hook ended with status ${status}: ${stderr}`);
    if (stdout === '') return '';
    const output = JSON.parse(stdout);
    if (host === 'cursor') return output.additional_context;
    if (output.hookSpecificOutput.hookEventName !== name) throw new Error('The output is for another event.');
    return output.hookSpecificOutput.additionalContext;
  }

  async function ask(prompt) {
    turn = { id: randomUUID(), prompt };
    const context = await send(atPrompt, { prompt });
    append(...shape.said(prompt, context));
    return context;
  }

  /** The transcript gets the reply only after the hook has run. */
  async function answer(reply) {
    await send(atEnd, shape.ended(turn.prompt, reply));
    append(...shape.replied(reply));
  }

  return {
    cwd,
    path,
    append,
    send,
    ask,
    answer,
    start: (source = 'startup') => send(atStart, host === 'cursor' ? {} : { source }),
    compact: () => send(atCompaction, { trigger: 'manual' }),
    async exchange(prompt, reply) {
      await ask(prompt);
      await answer(reply);
    },
  };
}
