import { DAY_MS } from '../../base/calendar.ts';
import type { Span } from '../../base/spans.ts';
import { overlap } from '../../base/spans.ts';
import type { Category } from '../../base/types/messages.ts';
import type { Change } from '../../changes/change.ts';
import type { Material } from '../../retrieval/packing/material.ts';
import { isOtherProject } from '../../retrieval/packing/present.ts';
import type { RecallRequest } from '../../retrieval/request.ts';
import { readStatements } from '../../statements/stored.ts';
import type { MessageRow } from '../../store/rows.ts';
import { hasLapsed } from './lapsed.ts';

export interface Entry extends Span {
  row: MessageRow;
  category: Category;
  score: number;
}

export interface Choice {
  /** Best first. */
  current: Entry[];
  /** By seq, the statements that were replaced or whose date is past. */
  stale: Map<number, Span[]>;
}

/** Standing instructions weigh most, since an agent breaks them without thinking to ask. */
const WORTH: Record<Category, { weight: number; halfLifeDays: number }> = {
  preference: { weight: 1, halfLifeDays: 365 },
  decision: { weight: 0.95, halfLifeDays: 180 },
  correction: { weight: 0.9, halfLifeDays: 90 },
  temporal: { weight: 0.9, halfLifeDays: 60 },
  technical: { weight: 0.85, halfLifeDays: 180 },
  personal: { weight: 0.85, halfLifeDays: 365 },
  project: { weight: 0.9, halfLifeDays: 14 },
};
/** Age takes at most this share of a score, so that the oldest of this project still beats the newest of another. */
const AGE_SHARE = 0.4;
const [THIS_PROJECT, OTHER_PROJECT] = [2.5, 0.3];
/** For the assistant's words, and for those that lean on something unnamed: "it's broken again". */
const SECOND_HAND = 0.4;
/** A category's statements count half by this many, which leaves room for the other categories. */
const CROWDED_AT = 8;

const LEANS = /^(?:it|that|those|these|they|he|she|you|your|them)\b/i;
const OWN_TOOL = /\bI (?:use|code|work|always|never)\b/i;
const IDLE_WORDS = new Set(
  'a an the i we im my our is are am do as said like again still also just really please btw fyi ok okay so and that remember note reminder before told you'.split(
    ' ',
  ),
);

/** These follow a person from project to project. */
const travels = (category: Category): boolean => category === 'preference' || category === 'personal';

/** How another project is set up and where it stands is left to recall, which knows when it matters. */
function isOtherProjectsDetail(row: MessageRow, category: Category, quote: string, request: RecallRequest): boolean {
  if (!isOtherProject(row, request) || request.filter?.project !== undefined) return false;
  return category === 'project' || (category === 'technical' && !OWN_TOOL.test(quote));
}

/** The same for a statement and its repeats. */
function wordingOf({ row, category }: Entry, quote: string): string {
  const words = quote
    .toLowerCase()
    .replace(/['’]/g, '')
    .split(/[\s,;:!"()]+|\.(?!\w)/);
  const telling = words.filter((word) => word !== '' && !IDLE_WORDS.has(word));
  return JSON.stringify([row.name, travels(category) ? '' : row.project, telling]);
}

function scoreOf(row: MessageRow, category: Category, quote: string, { project, now }: RecallRequest): number {
  const { weight, halfLifeDays } = WORTH[category];
  const freshness = 0.5 ** (Math.max(0, now - row.createdAt) / DAY_MS / halfLifeDays);
  const isElsewhere = project !== undefined && row.project !== '' && !travels(category);
  const place = row.project === project ? THIS_PROJECT : isElsewhere ? OTHER_PROJECT : 1;
  const voice = row.role !== 'user' || LEANS.test(quote) ? SECOND_HAND : 1;
  return weight * (1 - AGE_SHARE + AGE_SHARE * freshness) * place * voice;
}

const newestFirst = (a: Entry, b: Entry): number =>
  b.row.createdAt - a.row.createdAt || b.row.seq - a.row.seq || b.start - a.start;
const bestFirst = (a: Entry, b: Entry): number => b.score - a.score || newestFirst(a, b);

function statementsIn({ rows, changes }: Material, request: RecallRequest): (Entry & { isStale: boolean })[] {
  const replacements = changes.filter(({ kind }) => kind === 'replaced');
  const replaced = Map.groupBy(replacements, ({ earlier }) => earlier.seq);
  const replacing = Map.groupBy(replacements, ({ later }) => later.seq);
  const categoryReplaced = ({ earlier }: Change): Category | undefined =>
    readStatements(rows.get(earlier.seq) ?? { statements: '' }).spans.find((span) => overlap(span, earlier))?.category;

  return [...rows.values()].flatMap((row) => {
    const { spans } = readStatements(row);
    // After a silent shift, the passing remark is all there is to say what holds now.
    for (const change of replacing.get(row.seq) ?? []) {
      const { start, end } = change.later;
      const category = spans.some((span) => overlap(span, change.later)) ? undefined : categoryReplaced(change);
      if (category) spans.push({ start, end, category });
    }
    const isReport = row.role !== 'user' && request.filter?.role === undefined;
    return spans.flatMap((span) => {
      const { start, end, category } = span;
      if (isReport && category !== 'project') return [];
      const quote = row.content.slice(start, end);
      const isNews = replacing.get(row.seq)?.some(({ later }) => overlap(later, span));
      if (!isNews && isOtherProjectsDetail(row, category, quote, request)) return [];
      const isReplaced = replaced.get(row.seq)?.some(({ earlier }) => overlap(earlier, span)) ?? false;
      const isStale = isReplaced || hasLapsed(span, quote, row.createdAt, request.now);
      return { row, start, end, category, isStale, score: scoreOf(row, category, quote, request) };
    });
  });
}

export function choose(material: Material, request: RecallRequest): Choice {
  const statements = statementsIn(material, request).sort(newestFirst);
  const excluded = new Set(request.exclude);
  const current: Entry[] = [];
  for (const repeats of Map.groupBy(statements, (entry) =>
    wordingOf(entry, entry.row.content.slice(entry.start, entry.end)),
  ).values()) {
    // The last time it was said decides whether it holds.
    if (repeats[0]?.isStale || repeats.some(({ row }) => excluded.has(row.id))) continue;
    current.push(
      ...repeats
        .filter(({ isStale }) => !isStale)
        .sort(bestFirst)
        .slice(0, 1),
    );
  }
  const shelfOf = ({ category, row }: Entry): string => `${category} ${row.project === request.project}`;
  for (const shelf of Map.groupBy(current.sort(bestFirst), shelfOf).values()) {
    for (const [rank, entry] of shelf.entries()) entry.score /= 1 + rank / CROWDED_AT;
  }
  const stale = Map.groupBy(
    statements.filter(({ isStale }) => isStale),
    ({ row }) => row.seq,
  );
  return { current: current.sort(bestFirst), stale };
}
