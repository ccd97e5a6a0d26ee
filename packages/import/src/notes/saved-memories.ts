import { describeError, PrivateFilter } from '@verbatim-memory/core/internal';
import { DATE_IN_TEXT, type DateReading, readDate } from '../dates.ts';
import { digest } from '../digest.ts';
import type { Entry } from '../entry.ts';
import { Omissions } from '../omissions.ts';
import { linesOf } from '../text-stream.ts';

const BULLET = /^(?:[-*+•◦–]|\d{1,4}[.)])\s+/;
/** `[2026-03-02].` or `[date unknown] -`, which is how assistants list what they have saved. */
const BRACKETED = /^\[([^\]]{1,40})\](?!\()[\s.:–—-]*/;
const DATE_FIRST = new RegExp(String.raw`^(${DATE_IN_TEXT.source})\s*[.:–—-]\s+`, 'i');
/** Empty lines, rules and code fences. */
const LAYOUT = /^(?:```.*|[^\p{L}\p{N}]*)$/u;
const HEADING = /^(?:#+\s.*|\*\*[^*]*\*\*:?|(?:\w+ )?memor(?:y|ies):?)$/i;
/** A saved memory names the user, or starts at its verb: "Has two cats." */
const NAMES_USER = /^(?:the )?user(?:['’]s)? \p{L}/iu;
const STARTS_AT_VERB = /^\p{Lu}\p{Ll}*s \p{L}/u;
/** A chat that was pasted has the assistant's lines too, which must not become the person's notes. */
const SPEAKER = /^\W*(?:user|you|human|assistant|ai|chatgpt|claude)(?: said)?\W*:/i;

/** Whether a text that begins so is a list of the memories that ChatGPT or Claude has saved. */
export function isSavedMemories(head: string): boolean {
  const lines = head.split(/[\r\n]+/).map((line) => plainly(line.trim()));
  if (lines.some((line) => SPEAKER.test(line))) return false;
  const items = lines.filter((line) => !LAYOUT.test(line) && !HEADING.test(line)).map(partsOf);
  const likely = items.filter(({ text }) => NAMES_USER.test(text) || STARTS_AT_VERB.test(text));
  // Any text may have a line that starts with a word such as "This".
  const isSure = likely.length > 1 || likely.some(({ text, date }) => date !== undefined || NAMES_USER.test(text));
  return isSure && likely.length * 2 >= items.length;
}

/** Each line is a note. Its id comes from its words, so a list that has grown adds only what is new. */
export async function* readSavedMemories(
  chunks: AsyncIterable<string>,
  modifiedAt: number | undefined,
  dates: DateReading,
): AsyncGenerator<Entry> {
  const privacy = new PrivateFilter();
  const omissions = new Omissions();
  let line = 0;
  yield { kind: 'format', format: 'memories' };
  for await (const lines of linesOf(chunks)) {
    for (const whole of lines) {
      const at = { line: ++line };
      const kept = privacy.publicPart(whole).trim();
      const { text: content, date } = partsOf(kept);
      const isHeading = HEADING.test(kept);
      if (isHeading) omissions.add('clutter');
      if (isHeading || LAYOUT.test(content)) continue;
      try {
        const createdAt = date === undefined ? modifiedAt : readDate(date, dates);
        const id = `note-${digest(20, plainly(content))}`;
        // A chat of its own, since one memory is no context for the next.
        yield { kind: 'message', at, message: { id, role: 'user', origin: 'note', content, createdAt, sessionId: id } };
      } catch (error) {
        yield { kind: 'problem', at, text: describeError(error) };
      }
    }
  }
  omissions.add('private', privacy.passages);
  yield* omissions.entries();
}

/** Text that is copied from a page may have other spaces, and other forms of its accents. */
function plainly(text: string): string {
  return text.normalize().replace(/\s+/g, ' ');
}

function partsOf(line: string): { text: string; date?: string | undefined } {
  const item = line.replace(BULLET, '');
  const [lead, label = ''] = BRACKETED.exec(item) ?? DATE_FIRST.exec(item) ?? [''];
  const date = DATE_IN_TEXT.exec(label)?.[0];
  const isDating = date !== undefined || /\b(?:date|unknown|undated|n\/a)\b/i.test(label);
  return isDating ? { text: item.slice(lead.length), date } : { text: item };
}
