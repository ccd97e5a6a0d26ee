import type { Span } from '../base/spans.ts';
import { NAMED_TIMES, type Unit, unitsOf } from './english/numbers.ts';
import { Trait } from './english/traits.ts';
import { termsOf, type Word } from './words.ts';

/** A number with what it measures. Dates are read by `dates/`, and their numbers show here as bare ones. */
export interface Quantity extends Span {
  /** `number`, `version`, `time` (of day), a currency's sign, or what a unit measures, such as `duration`. */
  measure: string;
  /** In the measure's smallest unit, and in minutes for a time of day. A version keeps its dots. */
  value: number | string;
  /** The unit that it was written in. For a time of day, `dial` if it could be morning or evening. */
  unit: string;
}

const CURRENCY_SIGNS = '$€£¥₹';
const HALF_DAY = 720;
/** A month is 30 or 31 days, and a gigabyte 1,000 or 1,024 megabytes. */
const ROUNDING_BETWEEN_UNITS = 0.025;

/** The quantities among these words of `text`, in order. */
export function quantitiesIn(text: string, words: readonly Word[]): Quantity[] {
  const quantities: Quantity[] = [];
  for (let at = 0; at < words.length; at++) {
    if (!mayStartQuantity(words, at) || (words[at] as Word).start < (quantities.at(-1)?.end ?? 0)) continue;
    const quantity = timeAt(text, words, at) ?? amountAt(text, words, at);
    if (quantity) quantities.push(quantity);
  }
  return quantities;
}

/** Bits of `Trait`, for a sentence of these words. */
export function quantityTraits(text: string, words: readonly Word[]): number {
  if (!words.some(({ spelling }) => spelling.number !== undefined)) return 0;
  const isMoney = quantitiesIn(text, words).some(({ measure }) => CURRENCY_SIGNS.includes(measure));
  return isMoney ? Trait.number | Trait.money : Trait.number;
}

export function mayStartQuantity(words: readonly Word[], at: number): boolean {
  const { number, wordClass, text } = (words[at] as Word).spelling;
  if (number !== undefined || wordClass === 'version' || NAMED_TIMES.has(text)) return true;
  // As in "for a week".
  return at + 1 < words.length && (words[at + 1] as Word).spelling.unit !== undefined;
}

/** Whether two ways of writing say the same: "365 days" and "one year", or "3:00" and "3pm". */
export function isSameQuantity(a: Quantity, b: Quantity): boolean {
  if (a.measure !== b.measure) return false;
  if (typeof a.value === 'string' || typeof b.value === 'string' || a.unit === b.unit) return a.value === b.value;
  if (a.measure === 'time') return a.value % HALF_DAY === b.value % HALF_DAY;
  return Math.abs(a.value - b.value) <= ROUNDING_BETWEEN_UNITS * Math.abs(a.value);
}

/** The whole numbers that it comes to, each with its unit: 120 seconds and 2 minutes. */
function writingsOf({ measure, value }: Quantity): [count: number, unit: string][] {
  if (measure === 'number') return [[Number(value), '']];
  return unitsOf(measure).flatMap(({ name, size }): [number, string][] => {
    const count = Math.round(Number(value) / size);
    return count > 0 && Math.abs(count * size - Number(value)) <= ROUNDING_BETWEEN_UNITS * Number(value)
      ? [[count, name]]
      : [];
  });
}

export const countsOf = (quantity: Quantity): number[] => writingsOf(quantity).map(([count]) => count);

/** The terms of the other ways to write it. A count may be the first that is too many, so the one before it is among them. */
export function termsOfQuantity(quantity: Quantity): number[] {
  const { measure, value } = quantity;
  if (measure === 'time')
    return termsOf(`${Math.floor(Number(value) / 60)} ${Math.floor(Number(value) / 60) % 12 || 12}`);
  const before = measure === 'number' ? [[Number(value) - 1]] : [];
  return [...writingsOf(quantity), ...before].flatMap((writing) => termsOf(writing.join(' ')));
}

function unitAfter(word: Word, next: Word | undefined): Unit | undefined {
  const isAdjacent = next?.start === word.end + 1 && next.spelling.number === undefined;
  return isAdjacent ? next.spelling.unit : undefined;
}

function timeAt(text: string, words: readonly Word[], at: number): Quantity | undefined {
  const { start, end, spelling } = words[at] as Word;
  const named = NAMED_TIMES.get(spelling.text);
  if (named !== undefined) return { start, end, measure: 'time', value: named, unit: '' };
  if (spelling.number === undefined || spelling.number > 24) return undefined;
  const hasMinutes = spelling.wordClass === 'clock' && text.charAt(end) === ':';
  const lastAt = hasMinutes ? at + 1 : at;
  const last = words[lastAt];
  if (!last) return undefined;
  const half = (last.spelling.unit ?? unitAfter(last, words[lastAt + 1]))?.measure;
  const hasHalf = half === 'am' || half === 'pm';
  if (!hasHalf && !hasMinutes) return undefined;
  // "9.30am" is read as the number 9.3.
  const hour = Math.floor(spelling.number);
  const minutes = hasMinutes ? (last.spelling.number ?? 0) : Math.round(100 * (spelling.number - hour));
  const value = 60 * (hasHalf ? hour % 12 : hour) + minutes + (half === 'pm' ? HALF_DAY : 0);
  const isOpen = !hasHalf && hour <= 12 && text.charAt(start) !== '0';
  const closing = hasHalf && !last.spelling.unit ? (words[lastAt + 1] as Word) : last;
  return { start, end: closing.end, measure: 'time', value, unit: isOpen ? 'dial' : '' };
}

function amountAt(text: string, words: readonly Word[], at: number): Quantity | undefined {
  const word = words[at] as Word;
  const { start, spelling } = word;
  const unit = spelling.number === undefined ? undefined : spelling.unit;
  const following = unit ? undefined : unitAfter(word, words[at + 1]);
  const end = following ? (words[at + 1] as Word).end : word.end;
  const sign = text.charAt(start - 1);
  const isMoney = sign !== '' && CURRENCY_SIGNS.includes(sign);
  const isPercent = text.charAt(end) === '%';
  if (spelling.wordClass === 'version' && !following && !isMoney && !isPercent) {
    return { start, end, measure: 'version', value: spelling.text.replace(/^v/, ''), unit: '' };
  }
  const count = spelling.number ?? countOfArticle(words, at, following);
  if (count === undefined) return undefined;
  const isNegative = sign === '-' && !/\w/.test(text.charAt(start - 2));
  const value = isNegative ? -count : count;
  if (isMoney) {
    const scale = unit && spelling.text.endsWith('m') ? 1e6 : 1;
    return { start: start - 1, end: word.end, measure: sign, value: value * scale, unit: '' };
  }
  const written = unit ?? following;
  if (written) return { start, end, measure: written.measure, value: value * written.size, unit: written.name };
  if (isPercent) return { start, end: end + 1, measure: 'percent', value, unit: 'percent' };
  const trailing = text
    .slice(end, end + 2)
    .trim()
    .charAt(0);
  const hasTrailingSign = trailing !== '' && CURRENCY_SIGNS.includes(trailing) && words[at + 1]?.start !== end + 2;
  return { start, end, measure: hasTrailingSign ? trailing : 'number', value, unit: '' };
}

/** "For a week" and "half an hour" count. The "a week" of "$40 a week" and "twice a week" is a rate. */
function countOfArticle(words: readonly Word[], at: number, unit: Unit | undefined): number | undefined {
  if (unit?.measure !== 'duration' || !/^an?$/.test(words[at]?.spelling.text ?? '')) return undefined;
  const before = words[at - 1]?.spelling;
  if (before?.text === 'half') return 0.5;
  const followsFunctionWord = before !== undefined && (before.isGrammar || before.terms.length === 0);
  return followsFunctionWord && !/^(?:once|twice)$/.test(before.text) && unit.name !== 'second' ? 1 : undefined;
}
