import type { Role } from '@verbatim-memory/core';
import { isRecord } from '@verbatim-memory/core/internal';
import { withoutRecall, withoutWrapper } from './claude-code-text.ts';
import { keyword, textsOf } from './parts.ts';
import { readRole } from './roles.ts';

/** Codex writes a message as the model saw it, as the screen showed it, or both, depending on its version. */
type Channel = 'model' | 'event' | 'item';

export interface Speech {
  channel: Channel;
  role: Role | undefined;
  texts: string[];
}

/** What Codex itself sends in the user's name. */
const INJECTED = [
  /^<(environment_context|user_instructions|user_shell_command|user_action|turn_aborted|skill|subagent_notification|INSTRUCTIONS)[\s>]/,
  /^# AGENTS\.md instructions/,
  /^(<image[^>]*>|<\/image>)$/,
  /^Warning: (apply_patch was requested|The maximum number of unified exec)/,
];

/** Each release adds tags of its own. If the person typed such a block, the screen's copy still brings it in. */
const TAGGED_BLOCK = /^<[a-z]+[_ ][a-z_ ][^>]*>.*<\/[a-z_ ]+>$/s;

/** The editor extension puts the open tabs, the selection and more under headings, ahead of what was typed. */
const EDITOR_CONTEXT = /^\s*#{1,2} [^\n]{1,200}\n(?:.*?\n)??## My request(?: for Codex)?:/s;
/** The earliest transcripts have no envelope around their items. */
export function payloadOf(record: Record<string, unknown>): Record<string, unknown> {
  return isRecord(record.payload) ? record.payload : record;
}

export function speechIn(record: Record<string, unknown>): Speech | undefined {
  const payload = payloadOf(record);
  const type = keyword(payload.type);
  if (keyword(record.type) !== 'event_msg') {
    if (type !== 'message') return undefined;
    return { channel: 'model', role: readRole(payload.role), texts: textsOf(payload.content) };
  }
  if (type === 'user_message' || type === 'agent_message') {
    return {
      channel: 'event',
      role: type === 'user_message' ? 'user' : 'assistant',
      texts: textsOf([payload.message]),
    };
  }
  if (type !== 'item_completed' || !isRecord(payload.item)) return undefined;
  const { type: kind, content } = payload.item;
  if (kind !== 'UserMessage' && kind !== 'AgentMessage') return undefined;
  return { channel: 'item', role: kind === 'UserMessage' ? 'user' : 'assistant', texts: textsOf(content) };
}

export function spokenText(speech: Speech): string {
  const texts = speech.role === 'user' ? speech.texts.map(withoutWrapper).filter(Boolean) : speech.texts;
  return textWithout(EDITOR_CONTEXT, { ...speech, texts });
}

export function textWithout(editorContext: RegExp, { channel, role, texts }: Speech): string {
  const injected = channel === 'model' ? [...INJECTED, TAGGED_BLOCK] : INJECTED;
  const spoken =
    role === 'user'
      ? texts
          .filter((text) => !injected.some((pattern) => pattern.test(text.trim())))
          .map((text) => text.replace(editorContext, ''))
      : texts.map((text) => text.replace(/<oai-mem-citation>.*/s, ''));
  return withoutRecall(spoken.join('\n\n')).trim();
}
