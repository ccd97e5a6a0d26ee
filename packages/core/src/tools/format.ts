import { formatDay } from '../base/calendar.ts';
import type { RecallResult } from '../base/types/recall.ts';
import { type BlockLine, bodyOf, datedLines, defuse, frame } from '../block/render.ts';

/** The line that a block has for each of its messages, for a framework that carries them apart. */
export function linesOf({ text, messages }: RecallResult, timeZone: string): BlockLine[] {
  // Stored text never starts a line but with white space.
  const lines = bodyOf(text)
    .split(/(?<=\n)(?=\S)/)
    .filter((line) => !line.startsWith('['));
  return messages.map(({ createdAt, excerpt }, at) => ({
    day: formatDay(createdAt.getTime(), timeZone),
    label: lines[at]?.slice(0, -`: ${defuse(excerpt)}\n`.length) ?? '',
    text: excerpt,
  }));
}

/** The block that recall gives: `''` for no lines. */
export function formatLines(lines: readonly BlockLine[], timeZone = 'UTC'): string {
  const defused = lines.map(({ day, label, text }) => ({ day: defuse(day), label: defuse(label), text }));
  return frame(datedLines(defused), formatDay(Date.now(), timeZone));
}
