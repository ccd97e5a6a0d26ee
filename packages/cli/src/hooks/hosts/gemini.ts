import { existsSync } from 'node:fs';
import { withoutElements, withoutRecall } from '@verbatim-memory/import/internal/transcripts/claude-code-text';
import { textsOf } from '@verbatim-memory/import/internal/transcripts/parts';
import { answerWithContext, type HookHost } from './host.ts';

const HOST_OPENING = /<(hook_context|session_context|state_snapshot)>/g;
/** The files that a prompt names with `@` are added to its end. */
const REFERENCED_CONTENT = /\s*--- Content from referenced files ---.*/s;
/** What Gemini CLI itself sends as a prompt, to make the model go on. */
const HOST_PROMPT = /^(?:System: )?Please continue\.$/;
const NO_REPLY = '[no response text]';

export const gemini: HookHost = {
  events: {
    SessionStart: 'SessionStart',
    BeforeAgent: 'UserPromptSubmit',
    AfterAgent: 'Stop',
    PreCompress: 'PreCompact',
  },
  repeatsPrompt: true,
  compactsSilently: true,
  compactionMark: /<\/state_snapshot>(?:\\n)*"/,
  dropsBriefOnResume: true,
  answer: answerWithContext,
  sizeOf: (output) => output.length,

  read(field) {
    // It announces an automatic compression before every call of the model, and seldom goes on to make one.
    if (field('trigger') === 'auto' && existsSync(field('transcript_path') ?? '')) return undefined;
    const reply = field('prompt_response');
    const prompt = typedWords(field('prompt') ?? '');
    return { prompt, lastReply: reply === NO_REPLY ? undefined : reply };
  },

  turnIn({ type, content }) {
    const text = textsOf([content].flat()).join('');
    if (type === 'user') return { role: 'user', content: typedWords(text) };
    return type === 'gemini' ? { role: 'assistant', content: withoutRecall(text) } : undefined;
  },
};

function typedWords(prompt: string): string {
  const words = withoutRecall(withoutElements(prompt.replace(REFERENCED_CONTENT, ''), HOST_OPENING));
  return HOST_PROMPT.test(words) ? '' : words;
}
