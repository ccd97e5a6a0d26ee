import { ANNOUNCES, Cue } from '../parse/change-cues.ts';
import { isExplicit } from './candidates.ts';
import { isMedical } from './content.ts';
import { isSameField, nextTerm } from './contrast.ts';
import {
  type Comparison,
  coverageOf,
  hasOwnSubject,
  holdsOne,
  isFieldNamed,
  isJustBefore,
  type Side,
} from './sides.ts';
import { isShownInUse } from './uses.ts';

// However likely the network finds a change, in these cases it is a conflict at most.

const HEDGES = Cue.addition | Cue.occasion | Cue.past | Cue.still | Cue.intent;

/** "SQLite for everything", then Postgres for one service: the first is no longer quite true, nor simply false. */
export function isException({ family, old, fresh }: Comparison): boolean {
  const isRival = family === 'rival' && isSameField(old.term, fresh.term) && old.term.sense.isProduct;
  const isNarrower = fresh.phrase.subject === 'thing' && fresh.phrase.mood === 'told' && hasOwnSubject(fresh);
  const isInUse = fresh.shared.some(({ role }) => role === 'verb') && !(fresh.phrase.cues & (Cue.everything | HEDGES));
  return isRival && (old.content.cues & Cue.everything) > 0 && isNarrower && isInUse;
}

function isHedged({ fresh, nearbyCues }: Comparison): boolean {
  const { cues, isPast, mood } = fresh.phrase;
  const isStory = isPast && !(cues & (ANNOUNCES | Cue.now | Cue.total));
  const isEvent = (cues & (Cue.change | Cue.rethink | Cue.anymore | Cue.now)) > 0;
  const hedgesNearby = Cue.introduced | (isEvent ? 0 : Cue.addition | Cue.occasion);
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

/** "I stopped playing golf" reverses the verb of "I play chess". */
function reversesAnotherObject({ old, fresh }: Comparison): boolean {
  const hasObject = ({ beside, term }: Side): boolean =>
    beside.some(({ role, stance }) => role !== 'verb' && stance === term.stance);
  return old.term.role === 'verb' && hasObject(old) && hasObject(fresh);
}

/** The things that one side names and the other does not. */
const namesApart = ({ beside }: Side): number => beside.filter(({ role }) => role !== 'verb').length;

function countsAnother({ content, term, own }: Side): boolean {
  const counted = nextTerm(content, term);
  return term.value?.measure === 'number' && counted !== undefined && own.includes(counted);
}

function isLooseReversal({ old, fresh }: Comparison): boolean {
  const { sense } = old.term;
  const allowed = sense.isProduct || sense.isRare || sense.isMedical ? 2 : Number(!(fresh.phrase.cues & Cue.instead));
  return namesApart(old) > allowed || (!old.phrase.hasVerb && old.shared.length === 0);
}

function isLooseValue(comparison: Comparison): boolean {
  const { old, fresh } = comparison;
  const isTotal = (fresh.phrase.cues & Cue.total) > 0;
  const shrinks = Number(fresh.term.value?.value) < Number(old.term.value?.value);
  if ((isTotal && shrinks) || countsAnother(old) || countsAnother(fresh)) return true;
  const isSameFrame = old.beside.length === 0 || fresh.beside.length === 0;
  const coverage = Math.min(coverageOf(old), coverageOf(fresh));
  if (isExplicit(comparison) || isTotal) return coverage < 0.3 && !isSameFrame;
  // "A new bike, budget is 600" and "a present for Dad, budget is 50".
  const hasOwnTopic = ({ own, term }: Side): boolean => own.some(({ phrase }) => phrase < term.phrase);
  return coverage < 0.6 || !isSameFrame || (hasOwnTopic(old) && hasOwnTopic(fresh));
}

function isLooseRival(comparison: Comparison): boolean {
  const { old, fresh, nearbyCues } = comparison;
  if (old.term.role === 'verb' || fresh.term.role === 'verb') return true;
  if (!isExplicit(comparison)) {
    const isUse = isShownInUse(fresh.content, fresh.term) && !fresh.shared.some(({ role }) => role === 'verb');
    // "The hook runs a linter" and "the hook runs the tests" may both hold.
    const isExclusive = old.term.isPassive || holdsOne(comparison) || isSameField(old.term, fresh.term);
    return isUse || !isExclusive || old.beside.length + fresh.beside.length > 0 || old.term.role !== fresh.term.role;
  }
  if (isSameField(old.term, fresh.term) || isFieldNamed(comparison)) return namesApart(old) > 1;
  const isAnnounced = (fresh.phrase.cues & ANNOUNCES) > 0 || (nearbyCues & Cue.rethink) > 0;
  // "I use pip" and "I switched to decaf" have only a verb in common, and that one implied.
  return namesApart(old) > 0 || namesApart(fresh) > Number(isAnnounced) || fresh.shared.length === 0;
}

/** Whether so much is left over on either side that the two may be about different things. */
const IS_LOOSE = { reversal: isLooseReversal, value: isLooseValue, rival: isLooseRival };

export function needsVerdict(comparison: Comparison): boolean {
  const { family, old } = comparison;
  if (isHedged(comparison) || mayBeAnotherThing(comparison) || IS_LOOSE[family](comparison)) return true;
  if (family === 'reversal') return reversesOnlyAPart(comparison) || reversesAnotherObject(comparison);
  // What bears on health yields only to a statement that says so.
  return isMedical(old.content) && (family === 'rival' || !isExplicit(comparison));
}
