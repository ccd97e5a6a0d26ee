import { ANNOUNCES, Cue, MAY_ANNOUNCE } from '../parse/change-cues.ts';
import { likeness } from '../parse/senses.ts';
import { ASSISTANT, type Claim, kindOfTopic, TOPIC } from './claim.ts';
import type { ReadClaim } from './claims.ts';
import { type Content, isMedical, type Term } from './content.ts';
import { contrastsOf, isHeld, isSameField, isSameTerm, namesFieldOf } from './contrast.ts';
import {
  type Comparison,
  compare,
  coverageOf,
  holdsOne,
  isFieldNamed,
  isJustBefore,
  type Side,
  weightOf,
} from './sides.ts';
import { lifeSubjectsOf } from './topics.ts';

// Most claims that share a word have nothing to do with each other. These rules say nothing of them, cheaply.

/** Under this cosine two known words are not of one kind. */
const UNLIKE = 0.3;

/** What is true of a person goes with them from project to project. "We" may be another team there. */
function isAboutTheSpeaker({ words }: Content): boolean {
  return words.some(({ spelling }) => spelling.wordClass === 'self' || spelling.text === 'my');
}

/** Whether the later claim is in a position to change the earlier, whatever the two say. */
export function mayBearOn(earlier: ReadClaim, later: ReadClaim): boolean {
  const old = earlier.claim;
  const fresh = later.claim;
  if (old.speaker !== fresh.speaker || (fresh.speaker === ASSISTANT && fresh.standing)) return false;
  // Within one message a speaker lists and compares far more often than they change their mind.
  if (old.ref.seq === fresh.ref.seq && !((later.content.cues | fresh.nearbyCues) & Cue.rethink)) return false;
  // A two-week stay leaves a home as it is, and two documents each have a budget.
  if (fresh.kind === 'state' && old.kind !== 'state' && old.kind !== 'appointment' && !fresh.tellsOfChange)
    return false;
  if ((old.kind === 'document' || fresh.kind === 'document') && old.chat !== fresh.chat) return false;
  const isElsewhere = old.project !== fresh.project && old.project !== '' && fresh.project !== '';
  return !isElsewhere || (isAboutTheSpeaker(earlier.content) && isAboutTheSpeaker(later.content));
}

/** Whether the later claim says that something has changed, or holds now. */
export function isExplicit({ fresh, nearbyCues }: Comparison): boolean {
  return (
    (fresh.phrase.cues & (ANNOUNCES | Cue.now)) > 0 || (nearbyCues & ~Cue.instead & (ANNOUNCES | Cue.objection)) > 0
  );
}

/**
 * A first look, which spares reading the earlier claim. One that merely tells something, with no cue, denial or
 * quantity, changes another only if they have a field or half their words in common.
 */
export function isWorthReading(earlier: Claim, { claim, content }: ReadClaim): boolean {
  const isMarked = (content.cues | claim.nearbyCues) & MAY_ANNOUNCE || content.values.length > 0;
  if (isMarked || !content.terms.every(isHeld) || shareALifeSubject(earlier, claim)) return true;
  let shared = 0;
  for (const topic of claim.topics) {
    if (!earlier.topics.includes(topic)) continue;
    if (kindOfTopic(topic) === TOPIC.field) return true;
    shared++;
  }
  return 2 * shared >= Math.max(wordTopicsOf(earlier), wordTopicsOf(claim));
}

function shareALifeSubject(earlier: Claim, later: Claim): boolean {
  return (lifeSubjectsOf(earlier) & lifeSubjectsOf(later)) > 0 && earlier.chat !== later.chat;
}

function wordTopicsOf({ topics }: Claim): number {
  let count = 0;
  for (const topic of topics) if (kindOfTopic(topic) === TOPIC.word) count++;
  return count;
}

const hasField = ({ sense }: Term): boolean => sense.field !== undefined || sense.namedFields.length > 0;
const isAkin = (a: Term, b: Term): boolean => isSameField(a, b) || namesFieldOf(a, b) || namesFieldOf(b, a);

/** Two long claims that share one word in many are about different things. */
function hasEnoughInCommon({ content: old }: ReadClaim, { content, claim }: ReadClaim): boolean {
  let shared = 0;
  for (const term of old.terms) {
    if (content.stems.has(term.stem) || claim.nearbyStems.includes(term.stem)) shared++;
    else if (hasField(term) && content.terms.some((other) => isAkin(term, other))) shared++;
  }
  const allowed = (content.cues | claim.nearbyCues) & (ANNOUNCES | Cue.total | Cue.now) ? 6 : 3;
  const isLabel = (value: Term): boolean => content.values.some((other) => isSameTerm(value, other));
  return allowed * shared >= Math.max(1, Math.min(old.terms.length, content.terms.length)) || old.values.some(isLabel);
}

/** "I stopped eating peanuts" and "I'm not allergic to cats" leave an allergy to peanuts as it is. */
function reversesTheCondition(comparison: Comparison): boolean {
  const { old, fresh } = comparison;
  const isNamed = [old.term, ...old.shared].some(({ sense }) => sense.isMedical);
  const isOther = ({ role, stance, sense }: Term, side: Side): boolean =>
    role !== 'verb' && stance === side.term.stance && !sense.isMedical;
  const hasOtherObject = [old, fresh].every((side) => side.beside.some((term) => isOther(term, side)));
  return isNamed && !hasOtherObject && (fresh.term.stance !== 'held' || isExplicit(comparison));
}

function isReversalOfThePoint(comparison: Comparison): boolean {
  const { old, fresh } = comparison;
  if (isMedical(old.content) && !reversesTheCondition(comparison)) return false;
  const [before, after] = [coverageOf(old), coverageOf(fresh)];
  const isWhole = (coverage: number, beside: Term[]): boolean => coverage >= 0.5 || weightOf(beside) < 0.7;
  const { isProduct, isRare } = old.term.sense;
  if (fresh.term.stance === 'ended')
    return isProduct || isRare || old.term.role === 'object' || before >= 0.25 || old.beside.length <= 3;
  if (isExplicit(comparison) || old.term.sense.isMedical) return before >= 0.5 || old.beside.length <= 2;
  return isWhole(before, old.beside) && isWhole(after, fresh.beside);
}

/** Tea is no rival to npm, and a move from SQLite to MySQL says nothing of Postgres. */
function areNoRivals({ old, fresh }: Comparison): boolean {
  const [was, is] = [old.term.sense, fresh.term.sense];
  const isUnlike = !was.isRare && !is.isRare && was.field !== is.field && likeness(was, is) < UNLIKE;
  const areBothKnown = [was, is].every(({ field, isRare }) => field !== undefined && !isRare);
  if (areBothKnown && was.field !== is.field && !(was.isProduct && is.isProduct)) return true;
  const isAnnounced = (fresh.phrase.cues & (ANNOUNCES | Cue.now)) > 0;
  const hasVerb = old.term.role === 'verb' || fresh.term.role === 'verb';
  if (hasVerb && !isAnnounced && !isSameField(old.term, fresh.term)) return true;
  if (isUnlike && (was.isProduct || is.isProduct) && (areBothKnown || !isAnnounced)) return true;
  return fresh.own.some((term) => term.stance === 'ended' && isSameField(term, old.term));
}

/** What happened stays true, where a choice, a decision or a count can be overtaken. */
function isPastEvent({ phrase, term, content }: Side): boolean {
  const isDecision = content.words.some(({ spelling }) => spelling.wordClass === 'deciding');
  return phrase.isPast && !(phrase.cues & ANNOUNCES) && !isDecision && !term.value && !term.sense.isProduct;
}

/** "Server 1" and "Server 2" are two things. */
function haveOtherLabels({ content: old }: ReadClaim, { content: fresh }: ReadClaim): boolean {
  if (old.values.length === 0 || fresh.values.length === 0) return false;
  const labelOf = ({ values, terms, phrases }: Content): Term | undefined =>
    values.find(
      (value) =>
        phrases[value.phrase]?.hasVerb && value.role === 'subject' && terms.some((term) => isJustBefore(term, value)),
    );
  const [was, is] = [labelOf(old), labelOf(fresh)];
  return was !== undefined && is !== undefined && !isSameTerm(was, is);
}

function isOnOneSubject(comparison: Comparison): boolean {
  const { family, old, fresh } = comparison;
  if (
    isPastEvent(old) ||
    (fresh.phrase.subject === 'listener' &&
      !(fresh.phrase.cues & ANNOUNCES & ~Cue.instead & ~Cue.ending) &&
      !(fresh.phrase.cues & Cue.now))
  )
    return false;
  if (family === 'reversal') return isReversalOfThePoint(comparison);
  const isAnnounced = isExplicit(comparison) || (fresh.phrase.cues & (Cue.total | Cue.objection)) > 0;
  // The next order in the same words is the next task.
  if (!isAnnounced && old.phrase.mood === 'ordered' && fresh.phrase.mood === 'ordered') return false;
  const coverages = [coverageOf(old), coverageOf(fresh)];
  const [least, most] = [Math.min(...coverages), Math.max(...coverages)];
  if (family === 'value') {
    const isCounted = old.shared.length > 0 && fresh.shared.length > 0;
    return isAnnounced || most >= 0.3 || isCounted || old.content.values.length > 1;
  }
  if (isFieldNamed(comparison) && isAnnounced) return true;
  if (areNoRivals(comparison)) return false;
  const isBare = old.own.length === 0 && old.phrase.subject === 'speaker' && fresh.phrase.subject === 'speaker';
  if (isSameField(old.term, fresh.term)) return isAnnounced || most > 0 || isBare;
  return isAnnounced ? most >= 0.45 : most >= 0.6 && least >= 0.3;
}

/** Within a chat, the same words with another filler are mostly the next step: "I respond with Nf6". */
function isNextTurn(comparison: Comparison): boolean {
  const { family, old, fresh } = comparison;
  if (family === 'reversal' || isExplicit(comparison) || fresh.phrase.cues & (Cue.total | Cue.objection)) return false;
  const isAttribute =
    (old.phrase.subject === 'thing' || family === 'value') && old.phrase.hasVerb && fresh.phrase.hasVerb;
  return !isAttribute && !isSameField(old.term, fresh.term) && !holdsOne(comparison);
}

/** The points on which the later claim may be a change. */
export function comparisonsOf(earlier: ReadClaim, later: ReadClaim): Comparison[] {
  if (later.claim.isUseOnly || !mayBearOn(earlier, later)) return [];
  if (!isWorthReading(earlier.claim, later) || haveOtherLabels(earlier, later)) return [];
  const mayBeFar =
    shareALifeSubject(earlier.claim, later.claim) ||
    (later.claim.tellsOfChange && earlier.claim.chat !== later.claim.chat);
  const hasEnough = hasEnoughInCommon(earlier, later);
  if (!hasEnough && !mayBeFar) return [];
  const isSameChat = earlier.claim.chat === later.claim.chat;
  const all = contrastsOf(earlier.content, later.content).map((contrast) => compare(earlier, later, contrast));
  const near = all.filter(
    (comparison) => hasEnough && isOnOneSubject(comparison) && !(isSameChat && isNextTurn(comparison)),
  );
  // What bears on health is disputed only by words that name it.
  if (
    near.length > 0 ||
    !mayBeFar ||
    (earlier.claim.kind === 'safety' && all.every(({ old }) => old.shared.length === 0))
  )
    return near;
  return all.slice(0, 1).map((comparison) => ({ ...comparison, isFar: true }));
}
