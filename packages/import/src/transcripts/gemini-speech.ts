import type { Role } from '@verbatim-memory/core';
import { withoutElements, withoutRecall, withoutSpaces } from './claude-code-text.ts';
import { textsOf } from './parts.ts';
import { isRoleName, readRole } from './roles.ts';

const HOST_OPENING = /<(hook_context|session_context|state_snapshot)>/g;
/** The files that a prompt names with `@` are added to its end. */
const REFERENCED_CONTENT = /--- Content from referenced files ---.*/s;
/** What Gemini CLI itself sends as a prompt, to make the model go on. */
const HOST_PROMPT = /^(?:System: )?Please continue\.$/;
const SLASH_COMMAND = /^\s*\/[\w:.-]+(?:\s+|$)/;

/** What is left of a prompt without all that Gemini CLI and the hooks add to it. */
export function typedPrompt(prompt: string): string {
  const words = withoutRecall(withoutElements(prompt.replace(REFERENCED_CONTENT, ''), HOST_OPENING));
  return HOST_PROMPT.test(words) ? '' : words;
}

/** A custom command's template takes the place of what was typed, which is then kept only as what the screen showed. */
export function commandArguments({ displayContent }: Record<string, unknown>): string | undefined {
  const shown = textsOf([displayContent].flat()).join('');
  return SLASH_COMMAND.test(shown) ? typedPrompt(shown.replace(SLASH_COMMAND, '')) : undefined;
}

/** What one message of a chat file says. Notices and errors have other types, and say nothing. */
export function geminiTurn(record: Record<string, unknown>): { role: Role; content: string } | undefined {
  const { type, content } = record;
  const role = isRoleName(type) ? readRole(type) : undefined;
  const text = textsOf([content].flat()).join('');
  return (
    role && { role, content: role === 'user' ? (commandArguments(record) ?? typedPrompt(text)) : withoutRecall(text) }
  );
}

/** Whether the reply that a hook was given could be this one: it has all its characters in order, and perhaps more. */
export function isWithin(reply: string, announced: string): boolean {
  let from = 0;
  for (const character of withoutSpaces(reply)) {
    from = announced.indexOf(character, from) + 1;
    if (from === 0) return false;
  }
  return true;
}
