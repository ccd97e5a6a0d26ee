import { overlap, type Span } from '../base/spans.ts';
import type { Material } from '../block/material.ts';
import { isOtherProject } from '../block/present.ts';
import type { RecallRequest } from '../block/request.ts';
import type { Change } from '../changes/change.ts';
import type { StatementRef } from '../statements/statement-ref.ts';
import { type Alone, readStatements, type StatementSpan } from '../statements/stored.ts';
import type { MessageRow } from '../store/rows.ts';
import { canCut, cutOut } from './trim.ts';

/** A statement that could be shown alone. */
export interface Entry extends StatementSpan {
  row: MessageRow;
  alone: Alone;
  /** In how many chats it was said. */
  times: number;
  /** It replaced an earlier statement. */
  isNews: boolean;
}

export interface Standing {
  /** What holds now, each thing once, newest first. */
  current: Entry[];
  /** By seq, the words that were replaced or whose date is past. */
  stale: Map<number, Span[]>;
}

export const newestFirst = (a: Entry, b: Entry): number =>
  b.row.createdAt - a.row.createdAt || b.row.seq - a.row.seq || b.start - a.start;

/** What the brief and the profile both choose from. */
export function standingIn({ rows, changes }: Material, request: RecallRequest): Standing {
  const bySeq = new Map([...rows.values()].map((row) => [row.seq, entriesIn(row)]));
  for (const change of changes) passOnWorth(change, bySeq, rows);
  const stale = staleIn([...bySeq.values()].flat(), changes, request.now);

  const excluded = new Set(request.exclude);
  const entries = [...bySeq.values()].flat().sort(newestFirst);
  const isShowable = (entry: Entry): boolean => canShow(entry, stale.get(entry.row.seq) ?? []);
  const current = [...Map.groupBy(entries, wordingOf).values()].flatMap((repeats) => {
    const latest = repeats[0] as Entry;
    // The last time it was said decides whether it holds.
    const isSeen = repeats.some(({ row }) => excluded.has(row.id));
    return isSeen || !isShowable(latest) ? [] : asOne(repeats.filter(isShowable), request);
  });
  return { current, stale };
}

function entriesIn(row: MessageRow): Entry[] {
  return readStatements(row).spans.flatMap(({ alone, ...span }) =>
    alone ? { ...span, alone, row, times: 1, isNews: false } : [],
  );
}

/** What replaces or disputes a statement matters as much as that did, however lightly it was said. */
function passOnWorth({ kind, earlier, later }: Change, bySeq: Map<number, Entry[]>, rows: Material['rows']): void {
  const at = (ref: StatementRef): Entry | undefined => bySeq.get(ref.seq)?.find((entry) => overlap(entry, ref));
  const [before, row] = [at(earlier), rows.get(later.seq)];
  if (!before || !row) return;
  let after = at(later);
  if (!after) {
    // After a silent shift, the passing remark is all there is to say what holds now.
    const { start, end } = later;
    const alone = { ...before.alone, start, end, wording: later.seq, leans: true, expires: false };
    after = { start, end, category: before.category, lasting: 0, profile: 0, alone, row, times: 1, isNews: false };
    bySeq.get(later.seq)?.push(after);
  }
  after.lasting = Math.max(after.lasting, before.lasting);
  after.profile = Math.max(after.profile, before.profile);
  after.alone.isAddress ||= before.alone.isAddress;
  after.isNews ||= kind === 'replaced';
}

function staleIn(entries: readonly Entry[], changes: readonly Change[], now: number): Standing['stale'] {
  const replaced = changes.filter(({ kind }) => kind === 'replaced').map(({ earlier }) => earlier);
  const lapsed = entries
    .filter(({ row, alone, until = Infinity }) => alone.expires && until <= now && !row.pinned)
    .map(({ row, start, end }) => ({ seq: row.seq, start, end }));
  return Map.groupBy([...replaced, ...lapsed], ({ seq }) => seq);
}

/** Whether the span is stale from end to end, but for its marks. One item of a list may be stale alone. */
function isWhollyStale(content: string, span: Span, stale: readonly Span[]): boolean {
  const rest = cutOut(
    content,
    [span],
    stale.filter((cut) => overlap(cut, span)),
  );
  return rest.length === 0;
}

/** Something of it still holds, and whatever is stale around it can go without changing its meaning. */
function canShow(entry: Entry, stale: readonly Span[]): boolean {
  const { content } = entry.row;
  const near = stale.filter((cut) => overlap(cut, entry.alone));
  if (near.length === 0) return true;
  if (isWhollyStale(content, entry, near)) return false;
  return near.every((cut) => canCut(content, cut) && (overlap(cut, entry) || !entry.alone.leans));
}

/** Said in another project, which the caller did not ask for. */
export const isElsewhere = (row: MessageRow, request: RecallRequest): boolean =>
  isOtherProject(row, request) && request.filter?.project === undefined;

/** These follow a person from project to project. */
export const travels = ({ category }: StatementSpan): boolean => category === 'preference' || category === 'personal';

function wordingOf(entry: Entry): string {
  const { row, alone } = entry;
  return `${alone.wording} ${row.role} ${row.name}\0${travels(entry) ? '' : row.project}`;
}

/** The latest, or the latest in this project, with the worth of the best. */
function asOne(repeats: readonly Entry[], { project }: RecallRequest): Entry {
  const shown = repeats.find(({ row }) => row.project === project) ?? (repeats[0] as Entry);
  return {
    ...shown,
    lasting: Math.max(...repeats.map(({ lasting }) => lasting)),
    profile: Math.max(...repeats.map(({ profile }) => profile)),
    times: new Set(repeats.map(({ row }) => chatOf(row))).size,
  };
}

/** A message that belongs to no chat counts as one of its own. */
export const chatOf = ({ sessionId, seq }: MessageRow): string | number => sessionId || seq;
