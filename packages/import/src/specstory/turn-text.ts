import type { Role } from '@verbatim-memory/core';
import { typedWords, withoutElements, withoutRecall } from '../transcripts/claude-code-text.ts';

const FOLDED_OPENING = /<(tool-use|think|details)(?: [^<>]{0,500})?>/g;
/** Early versions do not mark a tool call. It is a section of its own that begins in one of these ways. */
const TOOL_CALL =
  /^(?:Tool use: \*\*|Read file: |<details>|```(?:diff|bash)\n|(?:Error calling tool|Cancelled)\.?$|Tool call )/;

/** What was said in one turn, given as the sections between its rules. */
export function spokenText(role: Role, sections: readonly string[]): string {
  const trimmed = sections.map((section) => section.trim()).filter((section) => section !== '');
  if (role === 'user') return typedWords(trimmed.join('\n\n---\n\n'));
  // A folded tool result may itself hold rules, so it goes before the sections are told apart.
  const unfolded = withoutElements(trimmed.join('\0'), FOLDED_OPENING);
  const prose = unfolded
    .split('\0')
    .map((section) => section.replaceAll('</details>', '').trim())
    .filter((section) => section !== '' && !TOOL_CALL.test(section));
  return withoutRecall(prose.join('\n\n'));
}
