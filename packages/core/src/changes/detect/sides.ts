import { overlap } from '../../base/spans.ts';
import type { Phrase } from '../parse/assertion.ts';
import { HOLDS_ONE } from '../parse/change-cues.ts';
import { likeness } from '../parse/senses.ts';
import type { Claim } from './claim.ts';
import type { ReadClaim } from './claims.ts';
import type { Content, Term } from './content.ts';
import { type Contrast, isSameField, namesFieldOf } from './contrast.ts';

/** One claim, seen from the term on which it differs from the other. */
export interface Side {
  content: Content;
  term: Term;
  phrase: Phrase;
  /** Its other terms that the other claim has too. */
  shared: Term[];
  /** Those that the other claim lacks. */
  own: Term[];
  /** Those of `own` in the term's phrase, apart from the rest of a name such as "Google Maps". */
  beside: Term[];
}

/** Two claims, and one point on which they differ. */
export interface Comparison {
  family: Contrast['family'];
  old: Side;
  fresh: Side;
  /** The cues of the later claim's other phrases, and of the clauses next to it. */
  nearbyCues: number;
  claims: [earlier: Claim, later: Claim];
  /** Little but their subject ties the two together. */
  isFar: boolean;
}

/** From this cosine two words may well mean the same: "due" and "deadline". */
const SYNONYM = 0.6;

export function weightOf(terms: readonly Term[]): number {
  return terms.reduce((sum, { sense }) => sum + sense.weight, 0);
}

export function isJustBefore(a: Term, b: Term): boolean {
  return a.end + 1 === b.start && a.role === b.role;
}

/** How much of a side's phrase the other claim has too, from 0 to 1. */
export function coverageOf({ shared, beside }: Side): number {
  return weightOf(shared) / (weightOf(shared) + weightOf(beside) || 1);
}

export function hasOwnSubject({ beside }: Side): boolean {
  return beside.some(({ role }) => role === 'subject');
}

/** Whether the two share a word such as "live" or "favourite", which takes one value at a time. */
export function holdsOne({ old, fresh }: Comparison): boolean {
  return [...old.shared, ...fresh.shared].some(({ stem }) => HOLDS_ONE.has(stem));
}

/** Whether one claim says what kind of thing the other's term is: "my editor", and Zed. */
export function isFieldNamed({ old, fresh }: Comparison): boolean {
  const names = ({ shared }: Side, { term }: Side): boolean => shared.some((each) => namesFieldOf(each, term));
  return names(old, fresh) || names(fresh, old);
}

/** Two like nouns in the same place are rivals, and no synonyms. */
function isSynonym(a: Term, b: Term): boolean {
  const mayBeRivals = (a.role === b.role && a.role !== 'verb') || isSameField(a, b);
  return !mayBeRivals && likeness(a.sense, b.sense) >= SYNONYM;
}

/** Whether the other claim has this term too. Its `rival` is no synonym. */
function isShared(term: Term, { content, claim }: ReadClaim, rival: Term): boolean {
  if (content.stems.has(term.stem) || claim.nearbyStems.includes(term.stem)) return true;
  return content.terms.some((theirs) => namesFieldOf(term, theirs) || (theirs !== rival && isSynonym(term, theirs)));
}

function sideOf(content: Content, term: Term, other: ReadClaim, rival: Term): Side {
  const { items, terms, phrases } = content;
  const side: Side = { content, term, phrase: phrases[term.phrase] as Phrase, shared: [], own: [], beside: [] };
  const otherItems = items.some((item) => overlap(item, term)) ? items.filter((item) => !overlap(item, term)) : [];
  for (const each of terms) {
    if (each === term || otherItems.some((item) => overlap(item, each))) continue;
    if (isShared(each, other, rival)) {
      side.shared.push(each);
      continue;
    }
    side.own.push(each);
    const isNamePart = !term.value && (isJustBefore(each, term) || isJustBefore(term, each));
    if (each.phrase === term.phrase && !isNamePart) side.beside.push(each);
  }
  return side;
}

export function compare(earlier: ReadClaim, later: ReadClaim, contrast: Contrast): Comparison {
  const old = sideOf(earlier.content, contrast.old, later, contrast.fresh);
  const fresh = sideOf(later.content, contrast.fresh, earlier, contrast.old);
  const nearbyCues = (later.content.cues | later.claim.nearbyCues) & ~fresh.phrase.cues;
  return { family: contrast.family, old, fresh, nearbyCues, claims: [earlier.claim, later.claim], isFar: false };
}
