import { DAY_MS } from '../base/calendar.ts';
import type { Material } from '../block/material.ts';
import type { RecallRequest } from '../block/request.ts';
import { withOdds } from '../statements/odds.ts';
import { originOf } from '../store/origin.ts';
import type { MessageRow } from '../store/rows.ts';
import { chatOf, type Entry, isElsewhere, type Standing, travels } from './entries.ts';
import { echoesAmong } from './repeats.ts';
import { type Choice, wholeOf } from './selection.ts';

/** Below this, a statement is too seldom of use to be worth its tokens, however much room is left. */
const LEAST_WORTH = 0.27;
/** Each further chat in which a point was made adds this to its odds, up to a few chats. */
const REPEATS = { odds: 0.5, most: 3 };
/** A statement of more characters loses a little with each doubling. */
const LENGTH = { free: 100, exponent: 0.1 };
/** A point that is better made elsewhere in the brief is worth this much a second time. */
const ECHO = 0.7;
/** A deadline that is still ahead matters now, though it will not last. */
const UPCOMING = 0.7;
/** Age takes at most this share of a score, so it only orders what lasts about equally. */
const AGE = { share: 0.1, halfLifeDays: 180 };
/** What is said in another project counts this much, unless it is about the person. */
const OTHER_PROJECT = 0.6;
const ABOUT_THE_PERSON = 0.4;
/** A longer note is shown by its statements. */
const LONGEST_WHOLE_NOTE = 600;

const bestFirst = (a: Choice, b: Choice): number =>
  b.score - a.score || b.row.createdAt - a.row.createdAt || b.row.seq - a.row.seq || a.start - b.start;

const isShortNote = (row: MessageRow): boolean => originOf(row) === 'note' && row.content.length <= LONGEST_WHOLE_NOTE;

/** What was said in chats and is likely to last, best first. */
export function chooseTalk({ current }: Standing, request: RecallRequest): Choice[] {
  const entries = current.filter(({ row }) => originOf(row) !== 'note' && !row.pinned);
  const echoes = echoesAmong(entries);
  const choices = new Map<Entry, Choice>();
  for (const entry of entries) {
    const otherChats = new Set(echoes.get(entry)?.map(({ row }) => chatOf(row))).size;
    const worth = worthOf(entry, entry.times - 1 + otherChats) * placeOf(entry, request);
    if (worth >= LEAST_WORTH)
      choices.set(entry, choiceOf(entry, worth * freshness(entry.row, request) * brevity(entry)));
  }
  const isOutdone = (entry: Entry, choice: Choice): boolean =>
    (echoes.get(entry) ?? []).some((echo) => bestFirst(choices.get(echo) ?? choice, choice) < 0);
  return [...choices]
    .map(([entry, choice]) => (isOutdone(entry, choice) ? { ...choice, score: ECHO * choice.score } : choice))
    .sort(bestFirst);
}

/** What was written down or remembered on purpose, best first. Its age does not count. */
export function chooseNotes({ rows }: Material, { current }: Standing, request: RecallRequest): Choice[] {
  const excluded = new Set(request.exclude);
  const notes = [...rows.values()].filter((row) => originOf(row) === 'note' && !row.pinned && !excluded.has(row.id));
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

function choiceOf({ row, alone }: Entry, score: number): Choice {
  return { row, start: alone.start, end: alone.end, score };
}

function worthOf({ lasting, alone }: Entry, repeats: number): number {
  const odds = 1 + REPEATS.odds * Math.min(REPEATS.most, repeats);
  const repeated = withOdds(lasting, odds);
  return alone.expires ? Math.max(repeated, UPCOMING) : repeated;
}

/** How another project is set up and where it stands is left to recall, which knows when it matters. */
function placeOf(entry: Entry, request: RecallRequest): number {
  if (!isElsewhere(entry.row, request)) return 1;
  const isPersonal = entry.category === 'personal' || (travels(entry) && entry.profile >= ABOUT_THE_PERSON);
  if (isPersonal || entry.isNews) return 0.9;
  return entry.category === 'technical' || entry.category === 'project' ? 0 : OTHER_PROJECT;
}

function freshness({ createdAt }: MessageRow, { now }: RecallRequest): number {
  const halfLives = Math.max(0, now - createdAt) / DAY_MS / AGE.halfLifeDays;
  return 1 - AGE.share + AGE.share * 0.5 ** halfLives;
}

/** Of two that last alike, the shorter leaves room for a third. */
function brevity({ alone }: Entry): number {
  return Math.min(1, (LENGTH.free / (alone.end - alone.start)) ** LENGTH.exponent);
}
