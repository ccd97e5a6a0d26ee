import { DAY_MS } from '../../base/calendar.ts';
import type { Material } from '../../retrieval/packing/material.ts';
import { isOtherProject } from '../../retrieval/packing/present.ts';
import type { RecallRequest } from '../../retrieval/request.ts';
import { originOf } from '../../store/origin.ts';
import type { MessageRow } from '../../store/rows.ts';
import { chatOf, type Entry, type Standing, travels } from './entries.ts';
import { echoesAmong } from './repeats.ts';
import { type Choice, wholeOf } from './selection.ts';

/** Below this, a statement is too seldom of use to be worth its tokens, however much room is left. */
export const TUNE = { LEAST_LASTING: 0.3, ODDS_A_REPEAT: 0.5, LENGTH: 0.1 };
const MOST_REPEATS = 3;
/** A deadline that is still ahead matters now, though it will not last. */
const UPCOMING = 0.7;
/** Age takes at most this share of a score, so it only orders what lasts about equally. */
const AGE = { share: 0.1, halfLifeDays: 180 };
/** What is said in another project counts this much, unless it is about the person. */
const OTHER_PROJECT = 0.5;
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
  return entries
    .flatMap((entry) => {
      const otherChats = new Set(echoes.get(entry)?.map(({ row }) => chatOf(row))).size;
      const worth = worthOf(entry, entry.times - 1 + otherChats) * placeOf(entry, request);
      return worth < TUNE.LEAST_LASTING ? [] : choiceOf(entry, worth * freshness(entry.row, request) * brevity(entry));
    })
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
  const odds = 1 + TUNE.ODDS_A_REPEAT * Math.min(MOST_REPEATS, repeats);
  const repeated = (odds * lasting) / (odds * lasting + 1 - lasting);
  return alone.expires ? Math.max(repeated, UPCOMING) : repeated;
}

const isElsewhere = (row: MessageRow, request: RecallRequest): boolean =>
  isOtherProject(row, request) && request.filter?.project === undefined;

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
  return Math.min(1, (100 / (alone.end - alone.start)) ** TUNE.LENGTH);
}
