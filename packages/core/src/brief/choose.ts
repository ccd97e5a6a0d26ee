import { DAY_MS } from '../base/calendar.ts';
import type { Material } from '../block/door.ts';
import type { RecallRequest } from '../block/request.ts';
import { withOdds } from '../statements/worth.ts';
import { comparePositions, isNote, type MessageRow } from '../store/rows.ts';
import { errorIn } from '../text/tool-fixes.ts';
import { type Choice, wholeOf } from './choices.ts';
import { choiceOf, type Entry, isElsewhere } from './entries.ts';
import { chanceOfStanding, LEAST_STANDING, type Verdict, verdictFor } from './judge.ts';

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
/** What was said of the person in another project counts this much. Nothing else of it is taken. */
const OTHER_PROJECT = 0.75;
const SURELY_BUILDS = 0.65;
/** A longer note is shown by its statements. */
const LONGEST_WHOLE_NOTE = 600;

const bestFirst = (a: Choice, b: Choice): number =>
  b.score - a.score || comparePositions(b.row, a.row) || a.start - b.start;

const isShortNote = (row: MessageRow): boolean => isNote(row) && row.content.length <= LONGEST_WHOLE_NOTE;

/** What was said in chats and is likely to last, best first. */
export function chooseTalk(entries: readonly Entry[], request: RecallRequest): (Choice & { builds: boolean })[] {
  return entries
    .filter(({ row }) => !isNote(row) && !row.pinned)
    .flatMap((entry) => {
      const { row } = entry;
      const verdict = request.project !== undefined && row.project !== '' ? verdictFor(row, entry) : undefined;
      const worth =
        worthOf(entry, verdict) *
        (isElsewhere(row, request) ? OTHER_PROJECT * Number(holdsAnywhere(entry, verdict)) : 1);
      if (worth < (verdict ? LEAST_STANDING : LEAST_WORTH)) return [];
      const choice = choiceOf(entry, worth * freshness(row, request) * brevity(entry));
      return { ...choice, builds: (verdict?.builds ?? 0) >= SURELY_BUILDS };
    })
    .sort(bestFirst);
}

/** What was written down or remembered on purpose, best first. Its age does not count. */
export function chooseNotes({ messages }: Material, current: readonly Entry[], request: RecallRequest): Choice[] {
  const notes = [...messages.values()].map(({ row }) => row).filter((row) => isNote(row) && !row.pinned);
  const entriesBySeq = Map.groupBy(current, ({ row }) => row.seq);
  return notes
    .flatMap((row): Choice[] => {
      const entries = (entriesBySeq.get(row.seq) ?? []).filter(
        (entry) => !isElsewhere(row, request) || holdsAnywhere(entry, verdictFor(row, entry)),
      );
      if (!isShortNote(row)) return entries.map((entry) => choiceOf(entry, 1 + entry.lasting));
      if (entries.length > 0) return [wholeOf(row, 1 + Math.max(...entries.map(({ lasting }) => lasting)))];
      // The classifier saw nothing in it, but someone thought it worth writing down.
      const isUnjudged = row.statements === '' && !isElsewhere(row, request);
      return isUnjudged ? [wholeOf(row, 1)] : [];
    })
    .sort(bestFirst);
}

function worthOf(entry: Entry, verdict: Verdict | undefined): number {
  const { lasting, until, times, kind, isProfileDecided } = entry;
  const joint = isProfileDecided ? lasting : chanceOfStanding(entry, verdict);
  const repeated = withOdds(joint, 1 + REPEATS.odds * Math.min(REPEATS.most, times - 1));
  return until === undefined || kind === 'state' ? repeated : Math.max(repeated, UPCOMING);
}

/** Another project's rules, tools and state would be wrong here. They are left to recall, which knows when they matter. */
function holdsAnywhere(entry: Entry, verdict: Verdict | undefined): boolean {
  return verdict ? verdict.travels >= 0.5 : entry.isAddress || entry.category === 'personal';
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
