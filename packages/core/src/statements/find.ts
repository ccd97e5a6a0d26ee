import { MAX_STATEMENTS } from '../base/limits.ts';
import { overlap, type Span } from '../base/spans.ts';
import type { Category } from '../base/types/messages.ts';
import type { Label, Mark } from '../base/types/transfer.ts';
import { isMachineMade, isNote, type MessageRow, readList } from '../store/rows.ts';
import type { Clause } from '../text/clauses.ts';
import { dateOfStatement, type ToldDate } from '../text/dates/date-told.ts';
import type { DateFinder } from '../text/dates/find.ts';
import { Trait } from '../text/english/traits.ts';
import { readingOf } from '../text/message-reading.ts';
import type { Source } from '../text/sources.ts';
import { standalonesOf } from './alone.ts';
import type { Classifier, Frame, RatedClause } from './classifier/classify.ts';
import type { Kind } from './classifier/kinds.ts';
import { isSurely, LIKELY } from './classifier/likely.ts';
import { applyLabels, extractedStatements, type Found, withMarks } from './labels.ts';
import { withWhatWasSaidOutright } from './said-outright.ts';
import type { StoredStatement } from './stored.ts';
import { readTogether } from './together.ts';
import { settleWorth, speaksForThemselves } from './worth.ts';

export type Spoken = Pick<MessageRow, 'role' | 'content' | 'createdAt' | 'origin' | 'pinned' | 'labels' | 'marks'>;

export interface Findings {
  /** In order of position. */
  statements: StoredStatement[];
  /** Strongest first. */
  categories: Category[];
  /** What the classifier made of each clause, statement or not, strongest first. */
  clauses: RatedClause[];
  /** What is not the speaker's own words, though the reading took it to be. */
  borrowed: Span[];
  frames: Frame | undefined;
  /** The earlier days on which what its statements tell of happened. */
  happenings: Happening[];
}

/** A statement's start, and the days that it names. */
export interface Happening {
  start: number;
  from: number;
  to: number;
}

export type StatementFinder = (message: Spoken, timeZone: string) => Findings;

/** Under what the default gate asks: a doubtful statement costs less than a fact that has no category. */
const STRONGEST_CLAUSE_NEEDS = 0.35;
const FURTHER_CLAUSE_NEEDS = 0.5;
/** An extractor may quote a whole page. Its date, if it has one, comes early. */
const SEARCHED_FOR_A_DATE = 1000;
const NO_PLAN: ReadonlySet<Kind> = new Set(['event', 'amount', 'chatter']);
const OTHERS_SPEECH: ReadonlySet<Source> = new Set(['pasted', 'quoted', 'played']);
const HAPPENS: ReadonlySet<Kind> = new Set(['event', 'amount', 'news', 'decision']);

/** `classify` is a parameter so that a benchmark can try other weights. */
export function createStatementFinder(findDates: DateFinder, classify: Classifier): StatementFinder {
  function clausesOf(message: Spoken): Pick<Findings, 'clauses' | 'frames'> {
    if (isMachineMade(message)) return { clauses: [], frames: undefined };
    const { clauses, whole } = classify(message, isNote(message) ? 'note' : message.role);
    if (!speaksForThemselves(message)) return { clauses, frames: undefined };
    // A note is its writer's own throughout, and so is a pin.
    const isOwn = isNote(message) || message.pinned;
    const ownWhole = whole && isOwn ? { ...whole, handsOver: 0, frames: undefined } : whole;
    const isBorrowed = !isOwn && readList<Mark>(message.marks).some((mark) => mark.borrowed);
    const rated = withWhatWasSaidOutright(message, clauses);
    if (isBorrowed) for (const clause of rated) Object.assign(clause, { kind: 'borrowed', sureness: 1 });
    return { clauses: readTogether(message, rated, isBorrowed ? undefined : ownWhole), frames: ownWhole?.frames };
  }

  function dateOf(
    { content, createdAt }: Spoken,
    { start, end, categories, kind, over }: Found,
    timeZone: string,
  ): ToldDate | undefined {
    // A deadline that was moved is a correction, and has a date all the same.
    if (!categories.includes('temporal') && categories[0] !== 'correction' && kind !== 'state') return undefined;
    const quote = content.slice(start, Math.min(end, start + SEARCHED_FOR_A_DATE));
    return dateOfStatement(findDates, quote, createdAt, timeZone, NO_PLAN.has(kind) || over >= LIKELY.over);
  }

  function happeningsOf({ content, createdAt }: Spoken, statements: StoredStatement[], timeZone: string): Happening[] {
    return statements.flatMap(({ start, end, kind, tellsEnd, until }) => {
      if (!(HAPPENS.has(kind) || tellsEnd) || until !== undefined) return [];
      const dates = findDates(
        content.slice(start, Math.min(end, start + SEARCHED_FOR_A_DATE)),
        createdAt,
        timeZone,
        'past',
      );
      return dates.filter(({ to }) => to <= createdAt).map(({ from, to }) => ({ start, from, to }));
    });
  }

  return (message, timeZone) => {
    const { clauses, frames } = clausesOf(message);
    const labels = readList<Label>(message.labels);
    const isExtracted = message.labels !== '' && !isMachineMade(message);
    const unmarked = isExtracted
      ? extractedStatements(message.content, labels, clauses, speaksForThemselves(message))
      : clauses.filter(isStatement).slice(0, MAX_STATEMENTS);
    const found = withMarks(message.content, unmarked, readList<Mark>(message.marks).filter(isOfStatement));
    const borrowed = [
      ...clauses.filter((clause) => isSurely('borrowed', clause)),
      ...labels.filter(({ kind }) => kind === 'borrowed'),
      ...(message.role === 'user' ? othersSayingI(message, found) : []),
    ];
    if (found.length === 0) return { statements: [], categories: [], clauses, borrowed, frames, happenings: [] };

    const statements = standalonesOf(message, found).map((standalone, at) => {
      const each = found[at] as Found;
      const statement = settleWorth(message, each, standalone, dateOf(message, each, timeZone));
      applyLabels(statement, each, message.pinned);
      return statement;
    });
    const categories = new Set(statements.map(({ category }) => category));
    for (const each of found) for (const category of each.categories) categories.add(category);
    if (!isExtracted && statements.some(({ date }) => date !== undefined)) categories.add('temporal');
    return {
      statements: statements.sort((a, b) => a.start - b.start),
      categories: [...categories],
      clauses,
      borrowed,
      frames,
      happenings: speaksForThemselves(message) ? happeningsOf(message, statements, timeZone) : [],
    };
  };
}

/** The sentences that state nothing, and run on into a text in which somebody says "I": `Translate: I am a widow`. */
function othersSayingI(message: Spoken, found: readonly Span[]): Span[] {
  const saysI = ({ source, words }: Clause): boolean =>
    OTHERS_SPEECH.has(source) && words.some(({ spelling }) => spelling.traits & Trait.firstPerson);
  return [...readingOf(message)].filter(
    (each) => !(each.traits & Trait.borrowed) && each.clauses.some(saysI) && !found.some((own) => overlap(own, each)),
  );
}

const isOfStatement = ({ borrowed, status }: Mark): boolean => !borrowed || status !== undefined;

function isStatement({ salience }: RatedClause, rank: number): boolean {
  return salience >= (rank === 0 ? STRONGEST_CLAUSE_NEEDS : FURTHER_CLAUSE_NEEDS);
}
