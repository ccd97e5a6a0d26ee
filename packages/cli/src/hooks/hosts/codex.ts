import { speechIn, spokenText } from '@verbatim-memory/import/internal/transcripts/codex-speech';
import { answerWithContext, type HookHost } from './host.ts';

export const codex: HookHost = {
  events: {
    SessionStart: 'SessionStart',
    UserPromptSubmit: 'UserPromptSubmit',
    Stop: 'Stop',
    PreCompact: 'PreCompact',
  },
  transcriptFormat: 'codex',
  answer: answerWithContext,
  // Its limit is 2,500 tokens, which it reckons at four bytes each.
  sizeOf: (output) => Buffer.byteLength(output),

  read(field) {
    // A subagent's hooks carry its parent's chat, and its prompts are a model's.
    if (field('agent_id') !== undefined) return undefined;
    const prompt = spokenText({ channel: 'event', role: 'user', texts: [field('prompt') ?? ''] });
    // `codex exec --ephemeral` leaves no header that says what it is. It has no transcript, and asks nobody for approval.
    const isScripted = field('transcript_path') === undefined && field('permission_mode') === 'bypassPermissions';
    return { prompt, turnId: field('turn_id'), ...(isScripted && { isScripted }) };
  },

  turnIn(record) {
    const speech = speechIn(record);
    return speech?.role && { role: speech.role, content: spokenText(speech) };
  },
};
