import { withoutRecall } from '@verbatim-memory/import/internal/transcripts/claude-code-text';
import { cursorTurn } from '@verbatim-memory/import/internal/transcripts/cursor-speech';
import { textsOf } from '@verbatim-memory/import/internal/transcripts/parts';
import type { HookHost } from './host.ts';

export const cursor: HookHost = {
  events: {
    sessionStart: 'SessionStart',
    beforeSubmitPrompt: 'UserPromptSubmit',
    afterAgentResponse: 'Stop',
    preCompact: 'PreCompact',
  },
  compactsSilently: true,
  answer: ({ name }, text) => ({ ...(name === 'UserPromptSubmit' && { continue: true }), additional_context: text }),
  sizeOf: (output) => output.length,

  read(field, { workspace_roots: roots }) {
    // On Windows a root is written as the path of a URL: /c:/code/api.
    const folders = textsOf(roots).map((root) => root.replace(/^\/(?=[a-z]:)/i, ''));
    return {
      sessionId: field('conversation_id') ?? field('session_id'),
      turnId: field('generation_id'),
      // A user's hooks run in Cursor's own folder, which is no project.
      cwd: folders[0] ?? (process.env.CURSOR_PROJECT_DIR || undefined),
      otherFolders: folders.slice(1),
      prompt: withoutRecall(field('prompt') ?? ''),
      lastReply: field('text'),
    };
  },

  turnIn(record) {
    const turn = cursorTurn(record);
    return turn && { role: turn.role, content: turn.content };
  },
};
