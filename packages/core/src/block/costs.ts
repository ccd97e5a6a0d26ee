import type { Span } from '../base/spans.ts';
import type { Steps } from '../base/steps.ts';
import type { SentenceCost } from '../search/layout.ts';
import type { Outline } from '../store/rows.ts';
import {
  defuse,
  idNote,
  isDefusedUnevenly,
  mayNeedDefusing,
  projectNote,
  type Speaker,
  sharedNote,
  speakerLabel,
} from './render.ts';

/*
 * Recall adds up counts made at write time, and never loads the tokenizer. That is exact wherever the text is cut at
 * a seam: just before a space that follows something other than white space, which no o200k token reaches across.
 */

type Count = (text: string) => number;

/** The block's first two lines and its last. */
export const FRAME_TOKENS = 30;
/** ` …` between two sentences or before the first, and ` …` with the line end after the last. */
export const GAP_TOKENS = 1;
export const FINAL_GAP_TOKENS = 1;
/** What a cut within a sentence may add: the mark for its gap, and a token that it splits. */
export const CUT_TOKENS = 2;

/** A line that counts what was left out, up to 999,999. */
export const LEFT_OUT_TOKENS = 13;

const USUAL_DAY_LENGTH = '2026-03-02 Mon'.length;
/** Years past 9999 and before 0 are longer, by at most a token a character. */
const dayCost = (usual: number, day: string): number => usual + Math.max(0, day.length - USUAL_DAY_LENGTH);
export const dayLineCost = (day: string): number => dayCost(9, day);
export const statusNoteCost = (day: string): number => dayCost(14, day);
export const conflictNoteCost = (day: string): number => dayCost(20, day);

/** Ids are not counted at write time. No token is shorter than a byte, and up to three digits always make one. */
export function idNoteCost(id: string): number {
  const label = idNote(id).slice(' (id'.length);
  return 2 + Buffer.byteLength(label.replace(/\d{1,3}/g, '0'));
}

export function sharedNoteCost(label: string, count: Count): number {
  const note = sharedNote(label);
  return Math.max(count(`${note}:`), count(note));
}

export interface LabelCost {
  speakerTokens: number;
  projectTokens: number;
}

/** The colon is counted with the speaker. It joins the last note's bracket, where there is one. */
export function labelCost(message: Speaker & Pick<Outline, 'project'>, count: Count): LabelCost {
  const speaker = speakerLabel(message);
  const project = projectNote(message.project);
  return {
    speakerTokens: Math.max(count(`${speaker}:`), count(speaker)),
    projectTokens: message.project === '' ? 0 : Math.max(count(`${project}:`), count(project)),
  };
}

/** More white space than this between two sentences is shown as a gap. */
const MAX_SPACING = 200;
/** Added where a token may reach across a cut: little after punctuation, more inside a word. */
const SLACK_AT_PUNCTUATION = 1;
const SLACK_IN_RUN = 3;
const WORD_THEN_STOP = /[a-z0-9][.?!]$/i;
const ENDS_IN_PUNCTUATION = /\p{L}\p{P}$/u;

export function* sentenceCosts(content: string, spans: readonly Span[], count: Count): Steps<SentenceCost[]> {
  const isPlain = !mayNeedDefusing(content);
  const defusingSlack = !isPlain && isDefusedUnevenly(content) ? SLACK_IN_RUN : 0;
  const rendered = (start: number, end: number): string =>
    isPlain ? content.slice(start, end) : defuse(content.slice(start, end));
  const costs: SentenceCost[] = [];
  let before: Rendered | undefined;

  for (const { start, end } of spans) {
    // A slice of the content is much faster to count than a joined string.
    const text = content[start - 1] === ' ' ? rendered(start - 1, end) : ` ${rendered(start, end)}`;
    const opening = count(text) + defusingSlack;
    const detached = before !== undefined && start - before.end > MAX_SPACING;
    const spacing = before && !detached ? rendered(before.end, start) : ' ';
    let following = opening;
    if (before && spacing !== ' ') {
      const head = text.slice(0, firstSeam(text));
      following = Math.max(0, opening - count(head) + costAfter(before, spacing + head.slice(1), count));
    }
    costs.push({ opening, following, closing: 0, detached });
    before = { text, spacing, end };
    yield;
  }

  const last = costs.at(-1);
  if (last && before && !WORD_THEN_STOP.test(before.text.slice(-2))) {
    last.closing = Math.max(0, costAfter(before, '\n', count));
  }
  return costs;
}

/** A sentence with a space before it, and the spacing that really is before it. */
interface Rendered {
  text: string;
  spacing: string;
  end: number;
}

/** What `more` adds when it comes straight after the sentence. */
function costAfter({ text, spacing }: Rendered, more: string, count: Count): number {
  const tail = text.slice(lastSeam(text));
  const isExact = tail.length < text.length || spacing.endsWith(' ');
  const slack = isExact ? 0 : ENDS_IN_PUNCTUATION.test(tail.slice(-3)) ? SLACK_AT_PUNCTUATION : SLACK_IN_RUN;
  return count(tail + more) - count(tail) + slack;
}

const isSeam = (text: string, at: number): boolean => /\S/.test(text.charAt(at - 1));

function firstSeam(text: string): number {
  let at = text.indexOf(' ', 1);
  while (at > 0 && !isSeam(text, at)) at = text.indexOf(' ', at + 1);
  return at > 0 ? at : text.length;
}

function lastSeam(text: string): number {
  let at = text.lastIndexOf(' ');
  while (at > 0 && !isSeam(text, at)) at = text.lastIndexOf(' ', at - 1);
  return at;
}
