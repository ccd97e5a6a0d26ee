import { existsSync } from 'node:fs';
import { interpret } from '@verbatim-memory/import/internal/transcripts/claude-code-lines';
import { typedWords } from '@verbatim-memory/import/internal/transcripts/claude-code-text';
import { answerWithContext, type HookHost } from './host.ts';

export const claudeCode: HookHost = {
  events: {
    SessionStart: 'SessionStart',
    UserPromptSubmit: 'UserPromptSubmit',
    Stop: 'Stop',
    PreCompact: 'PreCompact',
    PostToolUseFailure: 'PostToolUseFailure',
  },
  transcriptFormat: 'claude-code',
  answer: answerWithContext,
  sizeOf: (output) => output.length,

  read(field, raw) {
    // Cursor also runs the hooks in Claude Code's settings. It has its own, which would then do all this twice.
    if (field('cursor_version') ?? field('conversation_id')) return undefined;
    const output = field('error');
    // A subagent has a context of its own, of which the chat's state knows nothing.
    if (output !== undefined && (raw.is_interrupt === true || field('agent_id') !== undefined)) return undefined;
    const projectFolder = process.env.CLAUDE_PROJECT_DIR;
    // Where there is a transcript, each of its prompts says who sent it.
    const isScripted =
      process.env.CLAUDE_CODE_ENTRYPOINT === 'sdk-cli' &&
      field('last_assistant_message') !== undefined &&
      !existsSync(field('transcript_path') ?? '');
    return {
      prompt: typedWords(field('prompt') ?? ''),
      otherFolders: projectFolder ? [projectFolder] : [],
      ...(output !== undefined && { failure: { name: field('tool_name') ?? '', input: raw.tool_input, output } }),
      ...(isScripted && { isScripted }),
    };
  },

  turnIn(record) {
    const line = interpret(record);
    if (line.kind === 'command') return { role: 'user', content: line.remarks[0]?.text ?? '' };
    if (line.kind !== 'prompt' && line.kind !== 'reply') return undefined;
    return { role: line.kind === 'prompt' ? 'user' : 'assistant', content: line.text };
  },
};
