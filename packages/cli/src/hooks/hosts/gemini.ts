import { existsSync } from 'node:fs';
import { geminiTurn, typedPrompt } from '@verbatim-memory/import/internal/transcripts/gemini-speech';
import { isUnlogged, promptAsTyped } from './gemini-prompt.ts';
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
    const sent = typedPrompt(field('prompt') ?? '');
    if (reply === undefined) return { prompt: sent, lastReply: undefined };
    const transcript = field('transcript_path');
    const prompt = promptAsTyped(transcript, sent);
    return {
      prompt,
      isScripted: isUnlogged(transcript, field('session_id'), prompt),
      lastReply: reply === NO_REPLY ? undefined : replyAsWritten(transcript, prompt, reply),
    };
  },

  turnIn: geminiTurn,
};
