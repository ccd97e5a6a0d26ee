import { overlap, type Span } from '../base/spans.ts';
import type { Material } from '../block/door.ts';
import { isOtherProject } from '../block/present.ts';
import type { RecallRequest } from '../block/request.ts';
import type { KnownStatement } from '../changes/records.ts';
import { speaksForThemselves } from '../statements/worth.ts';
import { comparePositions, type MessageRow } from '../store/rows.ts';
import { whatIsLeft } from '../text/cut.ts';
import type { Choice } from './choices.ts';

/** A statement that could be shown alone. */
export interface Entry extends KnownStatement {
  row: MessageRow;
  /** In how many chats it was said. */
  times: number;
}

export const newestFirst = (a: Entry, b: Entry): number => comparePositions(b.row, a.row) || b.start - a.start;

/** What the brief and the profile both choose from: what holds now and may be shown, each thing once, newest first. */
export function entriesIn({ messages }: Material, request: RecallRequest): Entry[] {
  const excluded = new Set(request.exclude);
  const entries = [...messages.values()].flatMap(({ row, statements }) =>
    statements
      .filter((each) => speaksForThemselves(row) || each.isProfileDecided)
      .map((each) => ({ ...each, row, times: 1 })),
  );
  const isShowable = (entry: Entry): boolean => canShow(entry, messages.get(entry.row.seq)?.withheld ?? []);
  return [...Map.groupBy(entries.sort(newestFirst), keyOf).values()].flatMap((repeats) => {
    // The last time it was said decides whether it holds, but what is private once is private.
    const isBarred = repeats.some(({ row, isPrivate }) => isPrivate || excluded.has(row.id));
    return isBarred || !isShowable(repeats[0] as Entry) ? [] : asOne(repeats.filter(isShowable), request);
  });
}

/** Something of it is left, and whatever is withheld around it can go without changing its meaning. */
function canShow(entry: Entry, withheld: readonly Span[]): boolean {
  const near = withheld.filter((cut) => overlap(cut, entry.alone));
  if (near.length === 0) return true;
  return (
    whatIsLeft(entry.row.content, entry, near).length > 0 && (!entry.leans || near.every((cut) => overlap(cut, entry)))
  );
}

/** Said in another project, which the caller did not ask for. */
export const isElsewhere = (row: MessageRow, request: RecallRequest): boolean =>
  isOtherProject(row, request) && request.filter?.project === undefined;

/** These follow a person from project to project. */
export const travels = ({ category }: Pick<Entry, 'category'>): boolean =>
  category === 'preference' || category === 'personal';

function keyOf(entry: Entry): string {
  const { row, wording } = entry;
  return `${wording} ${row.role} ${row.name}\0${travels(entry) ? '' : row.project}`;
}

/** The latest, or the latest in this project, with the worth of the best. */
function asOne(repeats: readonly Entry[], { project }: RecallRequest): Entry {
  const shown = repeats.find(({ row }) => row.project === project) ?? (repeats[0] as Entry);
  const decided = repeats.find(({ isProfileDecided }) => isProfileDecided);
  return {
    ...shown,
    lasting: Math.max(...repeats.map(({ lasting }) => lasting)),
    profile: decided?.profile ?? Math.max(...repeats.map(({ profile }) => profile)),
    isProfileDecided: decided !== undefined,
    // A message that belongs to no chat counts as one of its own.
    times: new Set(repeats.map(({ row }) => row.sessionId || row.seq)).size,
  };
}

export function choiceOf({ row, alone }: Entry, score: number): Choice {
  return { row, start: alone.start, end: alone.end, score };
}
