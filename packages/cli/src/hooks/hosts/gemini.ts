import { existsSync } from 'node:fs';
import { geminiTurn, typedPrompt } from '@verbatim-memory/import/internal/transcripts/gemini-speech';
import { answerWithContext, type HookHost } from './host.ts';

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
    const prompt = typedPrompt(field('prompt') ?? '');
    return { prompt, lastReply: reply === NO_REPLY ? undefined : reply };
  },

  turnIn: geminiTurn,
};
