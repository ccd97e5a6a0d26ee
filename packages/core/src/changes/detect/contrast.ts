import { isSameQuantity, type Quantity } from '../../text/quantities.ts';
import { Cue } from '../parse/change-cues.ts';
import { likeness } from '../parse/senses.ts';
import { isCalendarPart } from '../parse/values.ts';
import type { Content, Term } from './content.ts';

/** The point on which two claims differ. */
export interface Contrast {
  /**
   * `reversal`: one holds what the other denies or ends. `value`: they give different quantities.
   * `rival`: they name different things in the same place.
   */
  family: 'reversal' | 'value' | 'rival';
  old: Term;
  fresh: Term;
}

const quantityOf = ({ value }: Term): Quantity => value as Quantity;
/** A currency's measure is its sign. */
const isMoney = ({ measure }: Quantity): boolean => measure.length === 1;
export const isHeld = ({ stance }: Term): boolean => stance === 'held';

export function isSameTerm(a: Term, b: Term): boolean {
  if (!a.value || !b.value) return a.stem === b.stem && !a.value && !b.value;
  return isSameQuantity(a.value, b.value);
}

export function isSameField(a: Term, b: Term): boolean {
  return a.sense.field !== undefined && a.sense.field === b.sense.field;
}

/** Whether `a` is a name for the field of `b`, as "editor" is for Vim. */
export function namesFieldOf(a: Term, b: Term): boolean {
  const { namedFields } = a.sense;
  if (namedFields.length === 0) return false;
  return namedFields.some((field) => field === b.sense.field || b.sense.namedFields.includes(field));
}

/** The pair for which `score` is highest, among those for which it gives a number. */
function bestPair(
  family: Contrast['family'],
  olds: readonly Term[],
  freshes: readonly Term[],
  score: (old: Term, fresh: Term) => number | undefined,
): Contrast | undefined {
  let best: Contrast | undefined;
  let highest = -Infinity;
  for (const old of olds) {
    for (const fresh of freshes) {
      const points = score(old, fresh) ?? -Infinity;
      if (points <= highest) continue;
      best = { family, old, fresh };
      highest = points;
    }
  }
  return best;
}

const holdsAll = ({ terms, values }: Content): boolean => terms.every(isHeld) && values.every(isHeld);

function reversal(earlier: Content, later: Content): Contrast | undefined {
  if (holdsAll(earlier) && holdsAll(later)) return undefined;
  const [olds, freshes] = [earlier.terms.concat(earlier.values), later.terms.concat(later.values)];
  const isOneSided = (term: Term, all: readonly Term[]): boolean =>
    !all.some((other) => isSameTerm(other, term) && isHeld(other) !== isHeld(term));
  return bestPair('reversal', olds, freshes, (old, fresh) => {
    if (isHeld(old) === isHeld(fresh) || !isSameTerm(old, fresh)) return undefined;
    if (!isOneSided(old, olds) || !isOneSided(fresh, freshes)) return undefined;
    return old.sense.weight - Number(old.role === 'verb' || old.role === 'subject');
  });
}

function isComparable(a: Quantity, b: Quantity): boolean {
  const isBare = ({ measure }: Quantity): boolean => measure === 'number';
  const isDate = isCalendarPart(a) && isCalendarPart(b);
  const takesBare = (each: Quantity): boolean => isMoney(each) || ['time', 'version'].includes(each.measure);
  const isAlike = (isMoney(a) && isMoney(b)) || (isBare(a) && takesBare(b)) || (isBare(b) && takesBare(a));
  return a.measure === b.measure || isDate || isAlike;
}

/** The held terms of `own` that `other` does not have. */
function apartFrom(own: readonly Term[], other: readonly Term[]): Term[] {
  return own.filter((term) => isHeld(term) && !other.some((each) => isHeld(each) && isSameTerm(each, term)));
}

function otherValue(earlier: Content, later: Content): Contrast | undefined {
  if (earlier.values.length === 0 || later.values.length === 0) return undefined;
  const [olds, freshes] = [apartFrom(earlier.values, later.values), apartFrom(later.values, earlier.values)];
  return bestPair('value', olds, freshes, (old, fresh) => {
    const [was, is] = [quantityOf(old), quantityOf(fresh)];
    if (!isComparable(was, is) || (was.value === is.value && !(isMoney(was) && isMoney(is)))) return undefined;
    const isSameNoun = nextTerm(earlier, old)?.stem === nextTerm(later, fresh)?.stem;
    return 2 * Number(was.measure === is.measure) + Number(isSameNoun) + Number(old.role === fresh.role) / 2;
  });
}

/** The term that comes next in the same phrase and role: what a number counts. */
export function nextTerm({ terms }: Content, term: Term): Term | undefined {
  const next = terms.find(({ start }) => start >= term.end);
  return next?.phrase === term.phrase && next.role === term.role ? next : undefined;
}

/** How likely two terms are to be rivals, if they can be. */
function rivalry(old: Term, fresh: Term, later: Content): number | undefined {
  // In "the Transit failed, my van is a Maxus now", naming the old one does not keep it.
  const isNews = ((later.phrases[fresh.phrase]?.cues ?? 0) & (Cue.now | Cue.change)) > 0;
  for (const term of later.terms) {
    if (term.stem === old.stem && isHeld(term) && (term.phrase === fresh.phrase || !isNews)) return undefined;
  }
  if (namesFieldOf(old, fresh) || namesFieldOf(fresh, old)) return undefined;
  const place = Number(old.role === fresh.role) + Number(isNews) + Number(old.phrase === 0);
  return Math.max(0.2, likeness(old.sense, fresh.sense)) + 0.3 * Number(isSameField(old, fresh)) + 0.15 * place;
}

const isFiller = ({ role }: Term): boolean => role !== 'verb' && role !== 'subject' && role !== 'aside';

/** The likeliest pair of rivals among the fillers, then the likeliest of all if that is another. */
function rivals(earlier: Content, later: Content): (Contrast | undefined)[] {
  const olds = earlier.terms.filter((term) => isHeld(term) && !later.impliedStems.includes(term.stem));
  const freshes = apartFrom(later.terms, earlier.terms);
  const score = (old: Term, fresh: Term): number | undefined => rivalry(old, fresh, later);
  const any = bestPair('rival', olds, freshes, score);
  if (!any || (isFiller(any.old) && isFiller(any.fresh))) return [any];
  return [bestPair('rival', olds.filter(isFiller), freshes.filter(isFiller), score), any];
}

export function contrastsOf(earlier: Content, later: Content): Contrast[] {
  const found = [reversal(earlier, later), otherValue(earlier, later), ...rivals(earlier, later)];
  return found.filter((contrast) => contrast !== undefined);
}
