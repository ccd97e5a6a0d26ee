import { ANNOUNCES, Cue } from '../../language/english/change-cues.ts';
import { isExplicit } from './candidates.ts';
import type { Content } from './content.ts';
import { isSameField, nextTerm } from './contrast.ts';
import { type Comparison, coverageOf, hasOwnSubject, isFieldNamed, isJustBefore, type Side } from './sides.ts';
import { isShownInUse } from './uses.ts';

// However likely the network finds a change, in these cases it is a conflict at most.

const HEDGES = Cue.addition | Cue.occasion | Cue.past | Cue.still | Cue.intent;

export function isMedical({ terms }: Content): boolean {
  return terms.some(({ sense }) => sense.isMedical);
}

/** "SQLite for everything", then Postgres for one service: the first is no longer quite true, nor simply false. */
export function isException({ family, old, fresh }: Comparison): boolean {
  const isRival = family === 'rival' && isSameField(old.term, fresh.term) && old.term.sense.isProduct;
  const isNarrower = fresh.phrase.subject === 'thing' && fresh.phrase.mood === 'told' && hasOwnSubject(fresh);
  const isInUse = fresh.shared.some(({ role }) => role === 'verb') && !(fresh.phrase.cues & (Cue.everything | HEDGES));
  return isRival && (old.content.cues & Cue.everything) > 0 && isNarrower && isInUse;
}

function isHedged(comparison: Comparison): boolean {
  const { fresh, nearbyCues } = comparison;
  const { cues, isPast, mood } = fresh.phrase;
  const isStory = isPast && !(cues & (ANNOUNCES | Cue.now | Cue.total));
  const hedgesNearby = Cue.introduced | (isExplicit(comparison) ? 0 : Cue.addition);
  return isStory || mood === 'asked' || (cues & HEDGES) > 0 || (nearbyCues & hedgesNearby) > 0;
}

function isOfAnother({ content }: Side): boolean {
  return content.words.some(({ spelling }, at) => at === 0 && spelling.wordClass === 'theirs');
}

/** "My work phone" is not "my phone", nor "retries for e-mails" "retries for webhooks". */
function mayBeAnotherThing(comparison: Comparison): boolean {
  const { old, fresh } = comparison;
  if ((fresh.phrase.subject === 'person') !== (old.phrase.subject === 'person')) return true;
  if (isOfAnother(fresh) !== isOfAnother(old)) return true;
  const isNarrowed = ({ beside, shared }: Side): boolean =>
    beside.some((term) => term.role === 'for' || shared.some((next) => isJustBefore(term, next)));
  const hasOtherSubject = hasOwnSubject(fresh) && (hasOwnSubject(old) || !isNamedAsSubject(fresh));
  return hasOtherSubject || (isNarrowed(fresh) && (isNarrowed(old) || !isExplicit(comparison)));
}

function isNamedAsSubject({ shared, term }: Side): boolean {
  return term.role === 'subject' || shared.some(({ role }) => role === 'subject');
}

/** "Never run npm publish" forbids a part, and leaves npm in use. */
function reversesOnlyAPart({ fresh }: Comparison): boolean {
  const { term, own, phrase } = fresh;
  const isInScope = own.some((each) => each.stance === term.stance && isJustBefore(term, each));
  return (
    term.stance !== 'held' &&
    isInScope &&
    (phrase.mood === 'ordered' || term.stance === 'denied' || (phrase.cues & Cue.instead) > 0)
  );
}

/** The things that one side names and the other does not. */
const namesApart = ({ beside }: Side): number => beside.filter(({ role }) => role !== 'verb').length;

function countsAnother({ content, term, own }: Side): boolean {
  const counted = nextTerm(content, term);
  return term.value?.measure === 'number' && counted !== undefined && own.includes(counted);
}

/** Whether so much is left over on either side that the two may be about different things. */
function isLooseMatch(comparison: Comparison): boolean {
  const { family, old, fresh } = comparison;
  const isAnnounced = (fresh.phrase.cues & ANNOUNCES) > 0 || (comparison.nearbyCues & Cue.rethink) > 0;
  if (family === 'reversal') {
    const { isProduct, isRare, isMedical } = old.term.sense;
    const allowed = isProduct || isRare || isMedical ? 2 : Number(!(fresh.phrase.cues & Cue.instead));
    return namesApart(old) > allowed || (!old.phrase.hasVerb && old.shared.length === 0);
  }
  if (family === 'value') {
    if (countsAnother(old) || countsAnother(fresh)) return true;
    const isSameFrame = old.beside.length === 0 || fresh.beside.length === 0;
    const isUpdate = isExplicit(comparison) || (fresh.phrase.cues & Cue.total) > 0;
    const coverage = Math.min(coverageOf(old), coverageOf(fresh));
    return isUpdate ? coverage < 0.3 && !isSameFrame : coverage < 0.6 || !isSameFrame;
  }
  if (old.term.role === 'verb' || fresh.term.role === 'verb') return true;
  const isOneKind = isSameField(old.term, fresh.term) || isFieldNamed(comparison);
  if (isOneKind && isExplicit(comparison)) return namesApart(old) > 1;
  if (isExplicit(comparison)) {
    // "I use pip" and "I switched to decaf" have only a verb in common, and that one implied.
    return namesApart(old) > 0 || namesApart(fresh) > Number(isAnnounced) || fresh.shared.length === 0;
  }
  const isUse = isShownInUse(fresh.content, fresh.term) && !fresh.shared.some(({ role }) => role === 'verb');
  return isUse || old.beside.length + fresh.beside.length > 0 || old.term.role !== fresh.term.role;
}

export function needsVerdict(comparison: Comparison): boolean {
  const { family, old } = comparison;
  if (isHedged(comparison) || mayBeAnotherThing(comparison) || isLooseMatch(comparison)) return true;
  if (family === 'reversal') return reversesOnlyAPart(comparison);
  // What bears on health yields only to a statement that says so.
  return isMedical(old.content) && (family === 'rival' || !isExplicit(comparison));
}
