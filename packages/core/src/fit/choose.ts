import TinyQueue from 'tinyqueue';
import { isHeading, type RatedLine } from './candidates.ts';
import { fixedWords } from './fixed-words.ts';
import { collapses, type LineGroups } from './line-groups.ts';
import type { Selection } from './selection.ts';
import { isError } from './severity.ts';
import type { Units } from './units.ts';

interface Offer {
  unit: number;
  /** What it is worth as an answer, or as the context of one, whatever its length. */
  need: number;
  /** What it is worth in itself, if short. */
  interest: number;
  severity: number;
  /** The share of its worth that it keeps when it brings no new word. */
  floor: number;
  /** Counted only once it reaches the top of the queue. */
  tokens: number | undefined;
  /** Its worth as last reckoned. That only ever falls, so the queue is corrected as offers reach the top. */
  priority: number;
}

/** A full match outweighs the worst error several times over, and a third of one is worth about as much. */
const RELEVANCE_WEIGHT = 60;
/** A line with this many words not yet shown counts as wholly new. */
const NEW_WORDS = 3;
/** A rare error stays ahead of ordinary lines even when it differs from another in one word. */
const FLOOR = { plain: 0.02, rareError: 0.25, relevant: 0.4, context: 0.7 };
/** What another line inherits: more where it carries on a stack trace, a block or a sentence. */
const PASSED_ON = { continuation: 0.75, sentence: 0.5, next: 0.3, previous: 0.2, heading: 0.8, sameGroup: 0.8 };
/** Up to here a line is not held to its length, or the shortest scraps of a document would win. */
const SHORT_LINE_TOKENS = 32;
/** Few lines have more characters to a token, so a count guessed from this is rarely too high. */
const MOST_CHARACTERS_PER_TOKEN = 5;
/** Among a million lines of about equal worth, finding the very shortest is not worth counting them all. */
const MAX_COUNTED = 5000;
const MAX_MISFITS = 200;
const MAX_HEADING_DISTANCE = 200;

/** Fills the selection with the most valuable lines first, each discounted for repeating the words of those before. */
export function choose(selection: Selection, candidates: readonly RatedLine[], units: Units, groups: LineGroups): void {
  const queue = new TinyQueue<Offer>([], (a, b) => b.priority - a.priority || a.unit - b.unit);
  const offer = (unit: number, need: number, interest: number, severity: number, floor: number): void => {
    const priority = need + interest * brevity(fewestTokens(unit, units), severity);
    queue.push({ unit, need, interest, severity, floor, tokens: undefined, priority });
  };
  for (const { unit, interest, severity, relevance } of candidates) {
    const floor = isError(severity) && groups.of(unit).count <= 2 ? FLOOR.rareError : FLOOR.plain;
    offer(unit, RELEVANCE_WEIGHT * relevance ** 2, interest, severity, Math.max(floor, FLOOR.relevant * relevance));
  }

  const shownWords = new Set<number>();
  const visited = new Set<number>();
  let misfits = 0;
  let counted = 0;
  for (let top = queue.pop(); top && selection.room > 0 && misfits < MAX_MISFITS; top = queue.pop()) {
    const { unit, need, interest, severity, floor } = top;
    if (visited.has(unit)) continue;
    const words = fixedWords(units.text, units.start(unit), units.end(unit));
    const kept = selection.has(unit) ? 1 : floor + (1 - floor) * novelty(words, shownWords);
    // Counting is the dearest step, so it waits until repetition alone no longer lowers the offer.
    if (kept * (need + interest) >= top.priority) {
      top.tokens ??= counted++ < MAX_COUNTED ? selection.costOf(unit) : fewestTokens(unit, units);
    }
    const priority = kept * (need + interest * brevity(top.tokens ?? 0, severity));
    if (priority < top.priority) {
      top.priority = priority;
      queue.push(top);
      continue;
    }
    visited.add(unit);
    if (!selection.covers(unit) && !selection.add(unit)) misfits++;
    if (!selection.has(unit)) continue;
    for (const word of words) shownWords.add(word);

    const group = groups.of(unit);
    const sibling = groups.after(unit);
    if (sibling !== undefined && interest > 0 && !group.identical && !collapses(group, units)) {
      offer(sibling, need, interest * PASSED_ON.sameGroup, severity, Math.max(floor, kept / 4));
    }
    // A heading shown for the sake of a match does not bring its whole section along.
    const needPassedOn = interest === 0 && isHeading(units.textOf(unit)) ? 0 : need;
    // Even with nothing to pass on, spare room goes to closing gaps.
    for (const [other, share] of contextOf(unit, units, needPassedOn > 0)) {
      const explainsError = isError(severity) && share === PASSED_ON.continuation;
      const passed = share * (explainsError ? priority : kept * needPassedOn);
      if (!visited.has(other)) offer(other, passed, 0, 0, FLOOR.context);
    }
  }
}

function fewestTokens(unit: number, units: Units): number {
  return (units.end(unit) - units.start(unit)) / MOST_CHARACTERS_PER_TOKEN;
}

/** Two short events tell more than one long one, but an error is worth its length. */
function brevity(tokens: number, severity: number): number {
  return Math.min(1, SHORT_LINE_TOKENS / tokens) ** (isError(severity) ? 0.5 : 2.5);
}

function novelty(words: readonly number[], shownWords: ReadonlySet<number>): number {
  const unseen = new Set(words.filter((word) => !shownWords.has(word))).size;
  return Math.min(1, unseen / Math.min(NEW_WORDS, Math.ceil((words.length + 1) / 4))) ** 2;
}

/** The units that help to read this one, each with the share of its worth that they inherit. */
function contextOf(unit: number, units: Units, withHeading: boolean): [number, number][] {
  const context: [number, number][] = [];
  if (unit + 1 < units.count) {
    context.push([unit + 1, bondBefore(unit + 1, units) ?? PASSED_ON.next]);
  }
  if (unit === 0) return context;
  // Python prints its stack above the error.
  const unbonded = units.isIndented(unit - 1) ? PASSED_ON.continuation : PASSED_ON.previous;
  context.push([unit - 1, bondBefore(unit, units) ?? unbonded]);
  for (let above = unit; withHeading && above >= Math.max(0, unit - MAX_HEADING_DISTANCE); above--) {
    if (isHeading(units.textOf(above))) return [...context, [above, PASSED_ON.heading]];
  }
  return context;
}

/** The share that passes between a unit and the one before it, if it carries that one on. */
function bondBefore(unit: number, units: Units): number | undefined {
  if (!units.startsLine(unit)) return PASSED_ON.sentence;
  const previous = units.textOf(unit - 1);
  const isWrapped = /[a-z,]$/.test(previous) && /^[a-z]+[ ,.]/.test(units.textOf(unit)) && !units.startsParagraph(unit);
  const carriesOn = isWrapped || units.isIndented(unit) || previous.endsWith(':') || isHeading(previous);
  return carriesOn ? PASSED_ON.continuation : undefined;
}
