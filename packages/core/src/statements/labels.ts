import { checkDate } from '../base/date-fields.ts';
import { checkBoolean, checkChoice } from '../base/fields.ts';
import { overlap, type Span } from '../base/spans.ts';
import type { PrivateSubject, StatementKind } from '../base/types/extractor.ts';
import type { Label, Mark } from '../base/types/transfer.ts';
import { whatIsLeft } from '../text/cut.ts';
import { type RatedClause, UNRATED } from './classifier/classify.ts';
import { CREDENTIAL, isStanding, type Kind, subjectBits } from './classifier/kinds.ts';
import { LIKELY } from './classifier/likely.ts';
import type { StoredStatement } from './stored.ts';

/** The labels that outrank the built-in reading. What is absent is left to it. */
export type Decided = Omit<Mark, keyof Span | 'category'>;

/** A stretch of a message that is a statement, before its worth is settled. */
export interface Found extends RatedClause {
  byExtractor?: Decided;
  byPerson?: Decided;
}

// biome-ignore format: as a list
export const STATEMENT_KINDS: readonly StatementKind[] = [
  'instruction', 'safety', 'circumstance', 'news', 'state', 'taste', 'appointment', 'task', 'fact', 'retract', 'forget',
  'borrowed',
];
// biome-ignore format: as a list
export const SECRET_SUBJECTS: readonly PrivateSubject[] = [
  'sexual', 'mental', 'addiction', 'abuse', 'sexuality', 'affair', 'fertility', 'debt', 'legal', 'immigration', 'credential',
];

/** What an extractor can only call a fact. */
const FINER_FACTS: ReadonlySet<Kind> = new Set(['amount', 'document', 'decision', 'event', 'rule']);

/** A pin is the person's word that a message always holds, and may always be shown. */
const BY_PIN: Decided = { profile: true, private: false, until: null };
/** The least that lasts of what an extractor found. */
const EXTRACTED_LASTING = 0.6;

/** Of `clauses`, which come strongest first, the best or the private one that the label touches, with the label's edges and category. */
function ratedAs({ start, end, category }: Label, clauses: readonly Found[]): Found {
  const touched = clauses.filter((clause) => overlap(clause, { start, end }));
  const best = touched.find(({ privacy }) => privacy >= LIKELY.private) ?? touched[0];
  return { ...UNRATED, sentence: start, ...best, start, end, salience: 1, categories: [category] };
}

/** An extractor says what is a statement, and of which category. How long it lasts is still judged here. */
export function extractedStatements(
  content: string,
  labels: readonly Label[],
  clauses: readonly RatedClause[],
  mayLast: boolean,
): Found[] {
  const own = labels.filter(({ kind }) => kind !== 'borrowed');
  // What it passed over is still private, and can only be held back as a statement.
  const secrets = clauses
    .filter(({ privacy }) => privacy >= LIKELY.private)
    .flatMap((clause) => whatIsLeft(content, clause, own).map((piece) => ({ ...clause, ...piece })));
  const extracted = own.map((label) => {
    const found = withKind(ratedAs(label, clauses), label);
    const isRemark = label.kind === 'retract' || label.kind === 'forget';
    const lasts = mayLast && !isRemark && label.category !== 'project' && label.category !== 'temporal';
    return { ...found, lasting: Math.max(found.lasting, lasts ? EXTRACTED_LASTING : 0), byExtractor: label };
  });
  return [...extracted, ...secrets];
}

/** The rating, as if the classifier had been sure of the label's kind and subject. */
function withKind(rated: Found, { kind, subject }: Label): Found {
  const named = subject ? subjectBits(subject) : 0;
  // A password is told from other secrets by having no other subject.
  const subjects = named === CREDENTIAL ? named : rated.subjects | named;
  if (!kind || (kind === 'fact' && FINER_FACTS.has(rated.kind))) return { ...rated, subjects };
  const address = kind === 'instruction' ? 1 : 0;
  return { ...rated, subjects, kind, sureness: 1, address, news: kind === 'news' ? 1 : rated.news };
}

/** What the person has marked is a statement, with just those edges, however a later release reads the message. */
export function withMarks(content: string, found: Found[], marks: readonly Mark[]): Found[] {
  if (marks.length === 0) return found;
  const rest = found.flatMap((each) => whatIsLeft(content, each, marks).map((piece) => ({ ...each, ...piece })));
  return [...marks.map((mark) => ({ ...ratedAs(mark, found), byPerson: mark })), ...rest];
}

/** The person outranks a pin, which outranks the extractor, which outranks what the statement holds so far. */
export function applyLabels(statement: StoredStatement, found: Found, isPinned: boolean): void {
  for (const labels of [found.byExtractor, isPinned ? BY_PIN : undefined, found.byPerson]) {
    if (!labels) continue;
    statement.status = labels.status ?? statement.status;
    statement.isPrivate = labels.private ?? statement.isPrivate;
    if (labels.until !== undefined) statement.until = labels.until === null ? undefined : Date.parse(labels.until);
    if (labels.profile === undefined) continue;
    statement.profile = Number(labels.profile);
    statement.isProfileDecided = labels !== found.byExtractor || !ranksByKind(statement, labels);
  }
}

/** Such a line stays in the profile by its kind. Were it marked as put there on purpose, it would outrank an old allergy. */
function ranksByKind({ until }: StoredStatement, { kind, profile }: Pick<Label, 'kind' | 'profile'>): boolean {
  if (!kind || !profile || kind === 'safety' || kind === 'instruction') return false;
  return isStanding(kind) || until !== undefined;
}

/** The marks of one text, wherever their words stand in another. `alter` is what happened to the text. */
export function movedMarks(
  marks: readonly Mark[],
  from: string,
  to: string,
  alter = (words: string): string => words,
): Mark[] {
  let searchFrom = 0;
  return marks
    .toSorted((a, b) => a.start - b.start)
    .flatMap((mark) => {
      const words = alter(from.slice(mark.start, mark.end));
      const start = to.indexOf(words, to.includes(words, searchFrom) ? searchFrom : 0);
      if (start < 0) return [];
      searchFrom = start + words.length;
      return { ...mark, start, end: searchFrom };
    });
}

/** The three labels that an extractor and a person may both give, without those that are absent. */
export function checkDecided(
  given: { profile?: unknown; private?: unknown; until?: unknown },
  prefix: string,
): Decided {
  const decided: Decided = {};
  for (const key of ['profile', 'private'] as const) {
    if (given[key] !== undefined) decided[key] = checkBoolean(given[key], prefix + key);
  }
  if (given.until === null) decided.until = null;
  else if (given.until !== undefined) decided.until = new Date(checkDate(given.until, `${prefix}until`)).toISOString();
  return decided;
}

/** The labels that only an extractor gives, without those that are absent. */
export function checkKindAndSubject(
  { kind, subject }: { kind?: unknown; subject?: unknown },
  prefix: string,
): Pick<Label, 'kind' | 'subject'> {
  return {
    ...(kind !== undefined && { kind: checkChoice(kind, `${prefix}kind`, STATEMENT_KINDS) }),
    ...(subject !== undefined && { subject: checkChoice(subject, `${prefix}subject`, SECRET_SUBJECTS) }),
  };
}
