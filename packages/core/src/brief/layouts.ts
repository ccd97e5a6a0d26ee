import { dayLineCost } from '../block/costs.ts';
import type { Admitted } from '../block/door.ts';
import { type BlockOptions, datedLayout, type Layout, notesCost } from '../block/present.ts';
import { bodyOf, datedLines, dateOf, defuse, speakerLabel } from '../block/render.ts';

/** In the order that they are shown. What lasts needs a heading only to end the pins. */
export const HEADINGS = {
  pinned: { line: 'Pinned:\n', tokens: 2 },
  lasting: { line: 'Also said:\n', tokens: 3 },
  lastChat: { line: 'Where the last chat stopped:\n', tokens: 6 },
} as const;
type Section = keyof typeof HEADINGS;
const SECTIONS = Object.keys(HEADINGS) as Section[];

/** Three sections, each of them dated and oldest first. */
export function briefLayout(lastChat: readonly number[], options: BlockOptions): Layout {
  const sectionOf = ({ row }: Admitted): Section =>
    row.pinned ? 'pinned' : lastChat.includes(row.seq) ? 'lastChat' : 'lasting';
  const headingCosts = {
    pinned: HEADINGS.pinned.tokens + HEADINGS.lasting.tokens,
    lasting: 0,
    lastChat: HEADINGS.lastChat.tokens,
  };
  return {
    labelCost: datedLayout(options).labelCost,
    overheads(message, day) {
      const section = sectionOf(message);
      return [
        [section, headingCosts[section]],
        [`${section} ${day}`, dayLineCost(day)],
      ];
    },
    arrange(lines) {
      lines.sort((a, b) => SECTIONS.indexOf(sectionOf(a.message)) - SECTIONS.indexOf(sectionOf(b.message)));
      const sections = Map.groupBy(lines, ({ message }) => sectionOf(message));
      const headingOf = (section: Section): string =>
        section !== 'lasting' || sections.has('pinned') ? HEADINGS[section].line : '';
      return [...sections].map(([section, own]) => headingOf(section) + datedLines(own)).join('');
    },
  };
}

const PROFILE_HEADING = { line: 'About the user, in their words:\n', tokens: 8 };
/** What a date line has beyond its date: two brackets and the weekday. */
const DAY_LINE_TRIMMINGS = 3;
/** Words that hold one could pass for another speaker's label and words. */
const COLON = /[:：﹕︓꞉∶ː˸]/;

/** One line a message, pins first: its date, a label only if it needs one, and its words. */
export function profileLayout(options: BlockOptions): Layout {
  return {
    overheads: () => [['heading', PROFILE_HEADING.tokens]],
    labelCost(excerpt, day) {
      const { row } = excerpt.message;
      const speaker = speakerLabel(row);
      const notes = notesCost(excerpt, options);
      // A name was counted at the start of a line, and may be cut otherwise here. No token is under a byte.
      const name = speaker === 'user' ? Number(notes > 0 || COLON.test(row.content)) : Buffer.byteLength(` ${speaker}`);
      return dayLineCost(day) - DAY_LINE_TRIMMINGS + name + notes + Number(name > 0);
    },
    arrange(lines) {
      lines.sort((a, b) => Number(b.message.row.pinned) - Number(a.message.row.pinned));
      const written = lines.map(({ day, label, text }) => {
        const isPlain = label === 'user' && !COLON.test(text);
        return `${dateOf(day)}${isPlain ? '' : ` ${label}:`} ${defuse(text)}\n`;
      });
      return lines.length === 0 ? '' : PROFILE_HEADING.line + written.join('');
    },
  };
}

export const opensWithProfile = (block: string): boolean => bodyOf(block).startsWith(PROFILE_HEADING.line);
