import { fixedWords } from './fixed-words.ts';
import type { LineGroup, LineGroups } from './line-groups.ts';
import { severityOf } from './severity.ts';
import type { Units } from './units.ts';

/** The unit that stands for one group of lines, and what it is worth. */
export interface RatedLine {
  unit: number;
  /** Whatever the query: about 1 for a rare line, and up to 10 for an error. */
  interest: number;
  severity: number;
  /** To the query, from 0 to 1. */
  relevance: number;
}

const FREQUENCY_SLOTS = 1 << 18;
/** The worst error outweighs any line that is merely rare or near an end. */
const SEVERITY_WEIGHT = 10;
const END_WEIGHT = 3;
/** A line that makes up much of the text says, with its count, what mostly went on. */
const BULK_WEIGHT = 20;
const HEADING_WEIGHT = 1.5;
const PARAGRAPH_START_WEIGHT = 0.4;
/** The pull of each end fades over this many characters for each token of the budget: a line or two of a log. */
const END_REACH = 0.15;
const HEADING = /^(?:#{1,6} \S|={2,} \S|diff --git |(?:Chapter|Section|Article|Part) [\dIVX]+)/;

export function isHeading(line: string): boolean {
  return HEADING.test(line);
}

export function rateLines(units: Units, groups: LineGroups, budget: number): RatedLine[] {
  const rarityOf = measureRarity(units, groups.all);
  const nearness = (distance: number): number => Math.exp(-distance / (END_REACH * budget));
  const [textStart, textEnd] = [units.start(0), units.end(units.count - 1)];
  return groups.all.map((group) => {
    const nearStart = nearness(units.start(group.first) - textStart);
    const nearEnd = nearness(textEnd - units.end(group.last));
    const line = units.textOf(group.first);
    const severity = severityOf(line);
    // A repeated line is shown where it first appears, unless it is no problem and part of how the text ends.
    const unit = severity === 0 && nearEnd > 0.3 && nearStart < 0.3 ? group.last : group.first;
    const interest =
      (1 + rarityOf(unit)) / 2 +
      BULK_WEIGHT * Math.min(0.15, (group.count - 1) / units.count) +
      SEVERITY_WEIGHT * severity ** 2 +
      END_WEIGHT * (unit === group.first && group.count > 1 ? nearStart : Math.max(nearStart, nearEnd)) +
      (isHeading(line) ? HEADING_WEIGHT : units.startsParagraph(unit) ? PARAGRAPH_START_WEIGHT : 0);
    return { unit, interest, severity, relevance: 0 };
  });
}

/**
 * From 0 to 1: how seldom a line's rarer words occur elsewhere. Three words are weighed, since a single rare one is
 * more often a user name or a file name than a new event.
 */
function measureRarity(units: Units, groups: readonly LineGroup[]): (unit: number) => number {
  const frequencies = new Uint32Array(FREQUENCY_SLOTS);
  const slotsOf = (unit: number): number[] =>
    fixedWords(units.text, units.start(unit), units.end(unit)).map((word) => word & (FREQUENCY_SLOTS - 1));
  for (const group of groups) {
    for (const slot of slotsOf(group.first)) frequencies[slot] = (frequencies[slot] as number) + group.count;
  }
  const scale = Math.log(units.count + 1);
  return (unit) => {
    let [first, second, third] = [units.count, units.count, units.count];
    for (const slot of slotsOf(unit)) {
      const frequency = frequencies[slot] as number;
      if (frequency < first) [first, second, third] = [frequency, first, second];
      else if (frequency < second) [second, third] = [frequency, second];
      else if (frequency < third) third = frequency;
    }
    return 1 - Math.log(first * second * third) / (3 * scale);
  };
}
