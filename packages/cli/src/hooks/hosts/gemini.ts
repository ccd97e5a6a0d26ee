import { existsSync } from 'node:fs';
import { geminiTurn, typedPrompt } from '@verbatim-memory/import/internal/transcripts/gemini-speech';
import { replyAsWritten } from './gemini-reply.ts';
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
    if (reply === undefined || reply === NO_REPLY) return { prompt, lastReply: undefined };
    return { prompt, lastReply: replyAsWritten(field('transcript_path'), prompt, reply) };
  },

  turnIn: geminiTurn,
};
