import { DAY_MS } from '../base/calendar.ts';
import type { Material } from '../block/door.ts';
import type { RecallRequest } from '../block/request.ts';
import { withOdds } from '../statements/worth.ts';
import { comparePositions, isNote, type MessageRow } from '../store/rows.ts';
import { errorIn } from '../text/tool-fixes.ts';
import { type Choice, wholeOf } from './choices.ts';
import { choiceOf, type Entry, isElsewhere, travels } from './entries.ts';

/** Below this, a statement is too seldom of use to be worth its tokens, however much room is left. */
const LEAST_WORTH = 0.27;
/** Each further chat in which a point was made adds this to its odds, up to a few chats. */
const REPEATS = { odds: 0.5, most: 3 };
/** A statement of more characters loses a little with each doubling. */
const LENGTH = { free: 100, exponent: 0.1 };
/** A deadline that is still ahead matters now, though it will not last. */
const UPCOMING = 0.7;
/** Age takes at most this share of a score, so it only orders what lasts about equally. */
const AGE = { share: 0.1, halfLifeDays: 180 };
/** What is said in another project counts this much, unless it is about the person. */
const OTHER_PROJECT = 0.6;
const ABOUT_THE_PERSON = 0.4;
const THIS_PROJECT =
  /\b(?:this|our|in the) (?:\w+ )?(?:(?:mono)?repo(?:sitory)?|project|code ?base|app|service|package|library|site)\b/i;
const THIS_TEAM = /\b(?:we|our|here)\b/i;
/** A longer note is shown by its statements. */
const LONGEST_WHOLE_NOTE = 600;

const bestFirst = (a: Choice, b: Choice): number =>
  b.score - a.score || comparePositions(b.row, a.row) || a.start - b.start;

const isShortNote = (row: MessageRow): boolean => isNote(row) && row.content.length <= LONGEST_WHOLE_NOTE;

/** What was said in chats and is likely to last, best first. */
export function chooseTalk(entries: readonly Entry[], request: RecallRequest): Choice[] {
  return entries
    .filter(({ row }) => !isNote(row) && !row.pinned)
    .flatMap((entry) => {
      const worth = worthOf(entry) * placeOf(entry, request);
      return worth >= LEAST_WORTH ? choiceOf(entry, worth * freshness(entry.row, request) * brevity(entry)) : [];
    })
    .sort(bestFirst);
}

/** What was written down or remembered on purpose, best first. Its age does not count. */
export function chooseNotes({ messages }: Material, current: readonly Entry[], request: RecallRequest): Choice[] {
  const notes = [...messages.values()].map(({ row }) => row).filter((row) => isNote(row) && !row.pinned);
  const entriesBySeq = Map.groupBy(current, ({ row }) => row.seq);
  return notes
    .flatMap((row): Choice[] => {
      const entries = (entriesBySeq.get(row.seq) ?? []).filter((entry) => placeOf(entry, request) > OTHER_PROJECT);
      if (!isShortNote(row)) return entries.map((entry) => choiceOf(entry, 1 + entry.lasting));
      if (entries.length > 0) return [wholeOf(row, 1 + Math.max(...entries.map(({ lasting }) => lasting)))];
      // The classifier saw nothing in it, but someone thought it worth writing down.
      const isUnjudged = row.statements === '' && !isElsewhere(row, request);
      return isUnjudged ? [wholeOf(row, 1)] : [];
    })
    .sort(bestFirst);
}

function worthOf({ lasting, until, times, kind }: Entry): number {
  const repeated = withOdds(lasting, 1 + REPEATS.odds * Math.min(REPEATS.most, times - 1));
  return until === undefined || kind === 'state' ? repeated : Math.max(repeated, UPCOMING);
}

/** How another project is set up and where it stands is left to recall, which knows when it matters. */
function placeOf(entry: Entry, request: RecallRequest): number {
  if (!isElsewhere(entry.row, request)) return 1;
  if (isTiedToItsProject(entry)) return 0;
  const isPersonal = entry.category === 'personal' || (travels(entry) && entry.profile >= ABOUT_THE_PERSON);
  if (isPersonal || entry.isNews) return 0.85;
  return entry.category === 'technical' || entry.category === 'project' ? 0 : OTHER_PROJECT;
}

/** A choice of tools, or a rule that is said of "this repo" or of what "we" do, would be wrong in another project. */
function isTiedToItsProject({ row, alone, kind, category }: Entry): boolean {
  const words = row.content.slice(alone.start, alone.end);
  const isOfWork = category !== 'personal' || kind === 'rule' || kind === 'instruction';
  return THIS_PROJECT.test(words) || (isOfWork && (kind === 'decision' || THIS_TEAM.test(words)));
}

function freshness({ createdAt }: MessageRow, { now }: RecallRequest): number {
  const halfLives = Math.max(0, now - createdAt) / DAY_MS / AGE.halfLifeDays;
  return 1 - AGE.share + AGE.share * 0.5 ** halfLives;
}

/** Of two that last alike, the shorter leaves room for a third. */
function brevity({ alone }: Entry): number {
  return Math.min(1, (LENGTH.free / (alone.end - alone.start)) ** LENGTH.exponent);
}

/** The latest fix for each error that the project's agent has met in several chats, the commonest first. */
export function chooseFixes({ messages }: Material, { project }: RecallRequest): Choice[] {
  const rows = [...messages.values()].map(({ row }) => row).sort((a, b) => comparePositions(b, a));
  const fixes = rows.filter((row) => row.origin === 'tool' && row.project === project && errorIn(row.content));
  return [...Map.groupBy(fixes, ({ content }) => errorIn(content)?.replace(/\d+/g, '')).values()]
    .map((same) => wholeOf(same[0] as MessageRow, 1 - 1 / new Set(same.map(({ sessionId }) => sessionId)).size))
    .filter(({ score }) => score > 0)
    .sort(bestFirst);
}
