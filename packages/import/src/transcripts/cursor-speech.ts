import type { Role } from '@verbatim-memory/core';
import { isRecord } from '@verbatim-memory/core/internal';
import { withoutRecall } from './claude-code-text.ts';
import { textsOf } from './parts.ts';
import { isRoleName, readRole } from './roles.ts';

export interface CursorTurn {
  role: Role;
  content: string;
  /** When a prompt was typed, as in `Tuesday, Jul 21, 2026, 1:11 PM (UTC+3)`. */
  stamp?: string | undefined;
}

const QUERY_OPENING = '<user_query>';
const STAMP = /<timestamp>([^<>]{1,80})<\/timestamp>/;
/** It stands after a reply's words, in the place of the model's thinking. */
const THINKING_MARK = /(?<=^|\n)\[REDACTED\]\s*$/;

/** What one line of a transcript says. Cursor puts the time, rules and attached files around what was typed. */
export function cursorTurn({ role: name, message }: Record<string, unknown>): CursorTurn | undefined {
  const role = isRoleName(name) ? readRole(name) : undefined;
  if (role === undefined || !isRecord(message)) return undefined;
  const texts = textsOf([message.content].flat());
  if (role === 'assistant') {
    return { role, content: withoutRecall(texts.map((text) => text.replace(THINKING_MARK, '')).join('\n\n')) };
  }
  const text = texts.join('\n\n');
  const [start, end] = [text.indexOf(QUERY_OPENING), text.lastIndexOf('</user_query>')];
  if (start === -1 || end < start) return { role, content: withoutRecall(text) };
  const content = withoutRecall(text.slice(start + QUERY_OPENING.length, end));
  return { role, content, stamp: STAMP.exec(text.slice(0, start))?.[1] };
}
