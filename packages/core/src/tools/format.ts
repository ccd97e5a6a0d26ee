import { formatDay } from '../base/calendar.ts';
import type { StoredMessage } from '../base/types/messages.ts';
import type { Conflict } from '../base/types/recall.ts';
import {
  BLOCK_END,
  BLOCK_START,
  conflictNote,
  dayLine,
  defuse,
  idNote,
  messageLine,
  projectNote,
  replacedNote,
  sharedNote,
  speakerLabel,
} from '../block/render.ts';

/** One message as a block shows it. */
export interface BlockLine {
  day: string;
  /** The speaker, and any notes. */
  label: string;
  text: string;
}

export interface LineOptions {
  /** An IANA name, for each line's day. Default `UTC`. */
  timeZone?: string | undefined;
  /** Messages of any other project are labelled. */
  project?: string | undefined;
  /** Adds each message's id to its label. */
  showIds?: boolean | undefined;
  /** The earlier message of each is labelled, if the later is shown too. */
  conflicts?: readonly Conflict[] | undefined;
}

/** For messages that were listed, or that travel through a framework before they are formatted. */
export function linesOf(
  messages: readonly (StoredMessage & { excerpt?: string; from?: string })[],
  { timeZone = 'UTC', project, showIds, conflicts = [] }: LineOptions = {},
): BlockLine[] {
  // An id is unique only within its scope.
  const keyOf = (id: string | undefined, from = ''): string => `${from}\0${id}`;
  const days = new Map(
    messages.map(({ id, from, createdAt }) => [keyOf(id, from), formatDay(createdAt.getTime(), timeZone)]),
  );
  return messages.map((message) => {
    const { id, from, role, name = '', content, excerpt: text = content } = message;
    let label = speakerLabel({ role, name });
    if (from !== undefined) label += sharedNote(from);
    if (project !== undefined && message.project && message.project !== project) label += projectNote(message.project);
    if (showIds && from === undefined) label += idNote(id);

    const shown = message.statements.filter(({ quote }) => text.includes(quote));
    const replacedBy = shown.find((statement) => statement.replacedBy)?.replacedBy;
    if (replacedBy !== undefined) {
      const day = days.get(keyOf(replacedBy, from));
      const inPart = shown.some((statement) => !statement.replacedBy);
      label += day ? replacedNote(day, inPart) : ` (replaced${inPart ? ', in part' : ''})`;
    }
    const conflict = conflicts.find((each) => each.earlier === id && each.from === from);
    const conflictDay = conflict && days.get(keyOf(conflict.later, from));
    if (conflictDay) label += conflictNote(conflictDay);
    return { day: days.get(keyOf(id, from)) ?? '', label, text };
  });
}

/** The block that recall gives: `''` for no lines. */
export function formatLines(lines: readonly BlockLine[]): string {
  const body = lines.map(({ day, label, text }, index) => {
    const heading = day === lines[index - 1]?.day ? '' : dayLine(defuse(day));
    return heading + messageLine(defuse(label), text);
  });
  return lines.length === 0 ? '' : BLOCK_START + body.join('') + BLOCK_END;
}
