import { dayLineCost } from '../block/costs.ts';
import type { Admitted } from '../block/door.ts';
import { type BlockOptions, datedLayout, type Layout, notesCost } from '../block/present.ts';
import { bodyOf, datedLines, dateOf, defuse, speakerLabel } from '../block/render.ts';
import { isNote } from '../store/rows.ts';

/** In the order that they are shown. Without a project, all that lasts is one section, headed only to end the pins. */
export const HEADINGS = {
  pinned: { line: 'Pinned:\n', tokens: 2 },
  lasting: { line: 'Also said:\n', tokens: 3 },
  notes: { line: 'Notes:\n', tokens: 2 },
  rules: { line: 'Standing rules:\n', tokens: 3 },
  facts: { line: 'Decisions and lasting facts:\n', tokens: 6 },
  building: { line: 'How to build and test:\n', tokens: 6 },
  lessons: { line: 'Lessons that recur:\n', tokens: 4 },
  lastChat: { line: 'Where the last chat stopped:\n', tokens: 6 },
} as const;
type Section = keyof typeof HEADINGS;
const SECTIONS = Object.keys(HEADINGS) as Section[];

/** A message is one line, so it goes by the statement in it that lasts best. */
function subjectOf({ row, statements }: Admitted): Section {
  if (isNote(row)) return 'notes';
  if (row.origin === 'tool') return 'lessons';
  const [best] = statements.toSorted((a, b) => b.lasting - a.lasting);
  return best?.kind === 'rule' || best?.kind === 'instruction' ? 'rules' : 'facts';
}

/** Sections, each of them dated and oldest first. */
export function briefLayout(
  { lastChat, building }: Record<'lastChat' | 'building', readonly number[]>,
  options: BlockOptions,
): Layout {
  const sectionOf = (message: Admitted): Section => {
    if (message.row.pinned) return 'pinned';
    if (lastChat.includes(message.row.seq)) return 'lastChat';
    if (options.project === undefined) return 'lasting';
    return building.includes(message.row.seq) ? 'building' : subjectOf(message);
  };
  const headingCost = (section: Section): number =>
    section === 'lasting' ? 0 : HEADINGS[section].tokens + (section === 'pinned' ? HEADINGS.lasting.tokens : 0);
  return {
    labelCost: datedLayout(options).labelCost,
    overheads(message, day) {
      const section = sectionOf(message);
      return [
        [section, headingCost(section)],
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
