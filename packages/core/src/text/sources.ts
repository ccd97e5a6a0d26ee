import type { Span } from '../base/spans.ts';
import { runAtOnce, type Steps } from '../base/steps.ts';
import {
  HANDS_OVER,
  HANDS_OVER_INLINE,
  LABELS_TEXT,
  NAMES_PLAN,
  OPENS_IN_FIRST_PERSON,
  OPENS_LETTER,
  PLAN_STEP,
  POINTS_BACK,
  STARTS_PLAY,
} from './english/source-cues.ts';
import { headerEnd } from './sentences.ts';

/**
 * Whose words a stretch of a message holds.
 *
 * - `own`: the speaker's.
 * - `quoted`: in quotation marks, or after `>`.
 * - `reported`: what someone else said, retold.
 * - `pasted`: an e-mail, a log, an application's header, or a text handed over to be translated, checked or answered.
 * - `played`: a character's, in a role-play.
 * - `code`: fenced, or plainly a line of a program.
 * - `plan`: the steps of one task.
 * - `document`: under the headings of a longer document, which the speaker may or may not have written.
 */
export type Source = 'own' | 'quoted' | 'reported' | 'pasted' | 'played' | 'code' | 'plan' | 'document';

export interface Borrowing extends Span {
  source: Source;
  /** A place in the words that introduce it. */
  introducedAt?: number;
}

const FENCE = /^[ \t]*(`{3,}(?=[^`\n]*$)|~{3,})|(?<!`)(`{3,})[ \t]*$/gm;
/** How hosts and people mark a paste. Claude Code repeats its attributes in the closing tag. */
const PASTE_TAG =
  /<(pasted[\w-]*|paste|attachment|document|file|email|article|transcript|quote|blockquote|log|text)(?: [^<>\n]{0,200})?>/gi;
const LINE = /[^\n\r]+/g;
const HEADING = /^#{1,6} \S/;
const NUMBERED = /^\d{1,3}[.)] /;
const LOG_LINE =
  /^(?:\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d|\[?\d\d:\d\d:\d\d|\[?(?:TRACE|DEBUG|INFO|WARN(?:ING)?|ERROR|FATAL|FAIL)\b[\]: ]|at \S+ ?\(|File "|Traceback |Author: .+<.+@|Date: {3}\w|commit [\da-f]{40}|[\w.]*(?:Error|Exception): |npm (?:ERR|WARN|error|warn)|\$ \S|\S+@\S+ .{0,60}[%$] |[✓✔✗✘✖⎿⏺│┌└├]|[\w./-]+\.\w+:\d+:\d*:? )/;
const CODE_LINE =
  /^(?:\/\/|\/\*|#include|@@ |diff --git|[+-]\t|[+-] {3}|import .+(?:from ['"]|;$)|from \S+ import |(?:const|let|var) \w+ ?[=:]|(?:def|func|function|fn) \w+\(|"[\w-]+": )|(?:[{}]|\);)$/;
/** An introduction is short. A colon further into a sentence belongs to something else. */
const LONGEST_INTRODUCTION = 160;
const LONGEST_QUOTATION = 2000;
const INTRODUCTION_END = /:(?=\s|["“'‘])|[?.]?[ \t]*(?=\r?\n)/g;
const QUOTATION = new RegExp(
  [
    String.raw`(?<![\w"])"(?=\S)[^"]{1,${LONGEST_QUOTATION}}"`,
    `[“„][^“”]{1,${LONGEST_QUOTATION}}[”“]`,
    `«[^«»]{1,${LONGEST_QUOTATION}}»`,
    String.raw`(?<![^\s:(])['‘](?=\w)(?:[^'’\n]|(?<=\w)['’](?=\w)){1,400}['’](?!\w)`,
  ].join('|'),
  'g',
);
const OPENS_DELIMITED = /^\s*(?:["“„«'‘>]|```|~~~|<\w)/;
const MAY_BORROW = /^\s*\[|[:\n"“„«`<>{}]|(?<![^\s(])['‘]/;

/**
 * The stretches of a message that are not the speaker's own words, in order and without overlap. Reported speech
 * shows only in a clause's grammar, and is found there.
 */
export function borrowingsIn(text: string): Borrowing[] {
  return runAtOnce(borrowingsInSteps(text));
}

export function* borrowingsInSteps(text: string): Steps<Borrowing[]> {
  let found: Borrowing[] = [];
  // Each finder is shown only what the surer ones before it have left.
  for (const find of MAY_BORROW.test(text) ? FINDERS : FINDERS_FOR_PLAIN_TEXT) {
    const more = found.length === 0 ? find(text, '') : findBetween(found, text, find);
    if (more.length > 0) found = [...found, ...more].sort((a, b) => a.start - b.start);
    yield;
  }
  return withRestOfDocument(found, text.length);
}

function findBetween(found: readonly Borrowing[], text: string, find: Finder): Borrowing[] {
  return gapsBetween(found, text.length).flatMap(({ start, end }) =>
    find(text.slice(start, end), text.slice(end, end + 8)).map((each) => shifted(each, start)),
  );
}

/** A plan or a document goes on past the blocks of code in it. */
function withRestOfDocument(found: Borrowing[], length: number): Borrowing[] {
  const opening = found.find(
    ({ source, introducedAt }) => source === 'document' || (source === 'plan' && introducedAt !== undefined),
  );
  if (!opening) return found;
  const rest = gapsBetween(found, length).filter(({ start }) => start >= opening.end);
  return [...found, ...rest.map((gap) => ({ ...opening, ...gap }))].sort((a, b) => a.start - b.start);
}

type Finder = (text: string, following: string) => Borrowing[];

const FINDERS: Finder[] = [
  header,
  taggedPastes,
  fencedCode,
  handedOver,
  played,
  borrowedLines,
  quotations,
  translatedInline,
];
const FINDERS_FOR_PLAIN_TEXT: Finder[] = [played, translatedInline];

function gapsBetween(spans: readonly Span[], length: number): Span[] {
  const ends = [0, ...spans.map(({ end }) => end)];
  return ends.map((start, at) => ({ start, end: spans[at]?.start ?? length })).filter(({ start, end }) => start < end);
}

function shifted({ start, end, source, introducedAt }: Borrowing, by: number): Borrowing {
  const moved = { start: start + by, end: end + by, source };
  return introducedAt === undefined ? moved : { ...moved, introducedAt: introducedAt + by };
}

function header(text: string): Borrowing[] {
  const end = headerEnd(text);
  return end > 0 ? [{ start: 0, end, source: 'pasted' }] : [];
}

function taggedPastes(text: string): Borrowing[] {
  const found: Borrowing[] = [];
  PASTE_TAG.lastIndex = 0;
  for (let tag = PASTE_TAG.exec(text); tag; tag = PASTE_TAG.exec(text)) {
    const closing = text.indexOf(`</${tag[1]}`, PASTE_TAG.lastIndex);
    // One that is never closed is only a paste if it says so: "<file>" also stands for a file's name.
    if (closing < 0 && !/^paste/i.test(tag[1] ?? '')) break;
    const end = closing < 0 ? text.length : text.indexOf('>', closing) + 1 || text.length;
    found.push({ start: tag.index, end, source: 'pasted' });
    PASTE_TAG.lastIndex = end;
  }
  return found;
}

/** A block that is never closed runs to the end. */
function fencedCode(text: string): Borrowing[] {
  if (!text.includes('```') && !text.includes('~~~')) return [];
  const found: Borrowing[] = [];
  let open: { start: number; fence: string } | undefined;
  for (const { 0: line, 1: opening, 2: closing, index } of text.matchAll(FENCE)) {
    if (open === undefined) {
      if (opening !== undefined) open = { start: index, fence: opening };
    } else if ((opening ?? closing ?? '').startsWith(open.fence)) {
      found.push({ start: open.start, end: index + line.length, source: 'code' });
      open = undefined;
    }
  }
  return open ? [...found, { start: open.start, end: text.length, source: 'code' }] : found;
}

/** Nothing shows where an unmarked paste ends, so it takes the rest: a lost fact costs less than a false one. */
function handedOver(text: string, following: string): Borrowing[] {
  const lastLine = text.trimEnd().lastIndexOf('\n');
  if (lastLine > 0 && POINTS_BACK.test(text.slice(lastLine).trim()) && !OPENS_DELIMITED.test(following)) {
    return [{ start: 0, end: lastLine, source: 'pasted', introducedAt: text.trimEnd().length - 1 }];
  }
  for (const { 0: mark, index } of text.matchAll(INTRODUCTION_END)) {
    // Without a colon, only a message's first line introduces the rest.
    if (mark !== ':' && (index > LONGEST_INTRODUCTION || text.slice(0, index).includes('\n'))) continue;
    const before = text.slice(Math.max(0, index - LONGEST_INTRODUCTION), index);
    const start = index + mark.length;
    const introduction = (before.split(/[.!?] |\n/).at(-1) ?? '').trim();
    const isMarkedOff = OPENS_DELIMITED.test(text.slice(start, start + 8) + following);
    const isLabelled =
      mark === ':' && OPENS_IN_FIRST_PERSON.test(text.slice(start, start + 50)) && LABELS_TEXT.test(introduction);
    if (isMarkedOff || !(isLabelled || HANDS_OVER.test(introduction)) || text.slice(start).trim() === '') continue;
    const source = NAMES_PLAN.test(introduction) ? 'plan' : 'pasted';
    return [{ start, end: text.length, source, introducedAt: index - 1 }];
  }
  return [];
}

function played(text: string): Borrowing[] {
  const cue = STARTS_PLAY.exec(text);
  if (!cue) return [];
  const start = cue.index + cue[0].search(/\w/);
  return [{ start, end: text.length, source: 'played', introducedAt: start }];
}

function translatedInline(text: string): Borrowing[] {
  const cue = HANDS_OVER_INLINE.exec(text);
  return cue ? [{ start: cue.index, end: text.length, source: 'pasted', introducedAt: cue.index }] : [];
}

function borrowedLines(text: string): Borrowing[] {
  const lines = [...text.matchAll(LINE)].map(({ 0: line, index }) => ({
    line: line.trim(),
    index,
    length: line.length,
  }));
  const isDocument = lines.filter(({ line }) => HEADING.test(line)).length >= 2;
  const found: Borrowing[] = [];
  let rest: Source | undefined;
  let isUnderPlan = false;
  for (const { line, index, length } of lines) {
    if (lines.length > 1 && OPENS_LETTER.test(line)) rest ??= 'pasted';
    if (isDocument && HEADING.test(line)) rest ??= 'document';
    if (line.endsWith(':') || HEADING.test(line)) isUnderPlan = NAMES_PLAN.test(line);
    const source = sourceOfLine(line, isUnderPlan) ?? rest;
    if (source) found.push({ start: index, end: index + length, source });
  }
  return found;
}

function sourceOfLine(line: string, isUnderPlan: boolean): Source | undefined {
  if (line.startsWith('>')) return 'quoted';
  if (LOG_LINE.test(line)) return 'pasted';
  if (CODE_LINE.test(line)) return 'code';
  return PLAN_STEP.test(line) || (isUnderPlan && NUMBERED.test(line)) ? 'plan' : undefined;
}

function quotations(text: string): Borrowing[] {
  return [...text.matchAll(QUOTATION)].map(({ 0: quotation, index }) => ({
    start: index,
    end: index + quotation.length,
    source: 'quoted',
    introducedAt: Math.max(0, index - 2),
  }));
}
