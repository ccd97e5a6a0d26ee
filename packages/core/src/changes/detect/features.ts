import type { FeatureGroup, Features } from '../../base/network.ts';
import { PRIVATE_SUBJECTS, SUBJECTS } from '../../statements/classifier/kinds.ts';
import { ANNOUNCES, Cue, HOLDS_MANY } from '../parse/change-cues.ts';
import { likeness } from '../parse/senses.ts';
import type { Term } from './content.ts';
import { isSameField, isSameTerm, nextTerm } from './contrast.ts';
import {
  type Comparison,
  coverageOf,
  hasOwnSubject,
  holdsOne,
  isFieldNamed,
  isJustBefore,
  type Side,
  weightOf,
} from './sides.ts';

/* Each feature is from 0 to 1. None holds a word, so what is learnt of editors holds for dentists. */

const CUES = Object.entries(Cue).map(([name, bit]) => ({ name, bit }));

const upTo = (most: number, amount: number): number => Math.min(1, amount / most);
const hasRole = (terms: readonly Term[], role: string): boolean => terms.some((term) => term.role === role);
const hasOwnTail = ({ beside, term }: Side): boolean =>
  beside.some(({ start, role }) => start > term.start && role !== term.role);
const hasOwnModifier = ({ own, shared }: Side): boolean =>
  own.some((term) => shared.some((next) => isJustBefore(term, next)));

function cueFeatures(cues: number): FeatureGroup {
  const features: FeatureGroup = {};
  for (const { name, bit } of cues === 0 ? [] : CUES) if (cues & bit) features[name] = true;
  return features;
}

/** What one claim has that the other lacks, and where. */
function sideFeatures(side: Side): FeatureGroup {
  const { content, term, phrase, shared, own, beside } = side;
  const inPhrase = content.terms.filter((each) => each.phrase === term.phrase);
  return {
    covered: coverageOf(side),
    nothingElse: beside.length === 0,
    moreInPhrase: upTo(3, weightOf(beside)),
    moreElsewhere: upTo(4, weightOf(own.filter((each) => each.phrase !== term.phrase))),
    ownSubject: hasOwnSubject(side),
    ownVerb: hasRole(beside, 'verb'),
    ownPurpose: hasRole(beside, 'for'),
    ownModifier: hasOwnModifier(side),
    ownHead: own.some((each) => shared.some((before) => isJustBefore(before, each))),
    ownTail: hasOwnTail(side),
    wordBefore: own.some((each) => isJustBefore(each, term)),
    wordAfter: own.some((each) => isJustBefore(term, each)),
    sharedSubject: hasRole(shared, 'subject'),
    sharedVerb: hasRole(shared, 'verb'),
    isSubject: term.role === 'subject',
    isVerb: term.role === 'verb',
    isObject: term.role === 'object',
    isIndefinite: term.after === 'a' || term.after === 'an',
    isPossessed: term.after === 'my' || term.after === 'our',
    weight: term.value ? 0 : term.sense.weight,
    isProduct: term.sense.isProduct,
    isInField: term.sense.field !== undefined,
    isRare: !term.value && term.sense.isRare,
    isCapitalised: term.word.spelling.isCapitalised && term.start > 0,
    isInflected: /(?:ed|ing|ly)$/.test(term.text),
    bySpeaker: phrase.subject === 'speaker',
    byPerson: phrase.subject === 'person',
    byListener: phrase.subject === 'listener',
    byThing: phrase.subject === 'thing',
    byIt: phrase.subject === 'it',
    ordered: phrase.mood === 'ordered',
    asked: phrase.mood === 'asked',
    story: phrase.isPast && !(phrase.cues & ANNOUNCES),
    fragment: !phrase.hasVerb,
    progressive: inPhrase.some(({ isPassive, text }) => isPassive && text.endsWith('ing')),
    needs: content.words.some(({ spelling }) => spelling.wordClass === 'must' || spelling.wordClass === 'will'),
    long: upTo(24, content.words.length),
    manyValues: upTo(3, Math.max(0, content.values.length - 1)),
  };
}

function reversalFeatures({ old, fresh }: Comparison): FeatureGroup {
  const scopeOf = ({ own, term }: Side): Term[] =>
    own.filter(({ stance, phrase, role }) => stance === term.stance && phrase === term.phrase && role !== 'verb');
  const isOffered = ({ stance, sense }: Term): boolean => stance === 'held' && likeness(sense, old.term.sense) >= 0.4;
  return {
    ended: fresh.term.stance === 'ended',
    denied: fresh.term.stance === 'denied',
    heldAgain: fresh.term.stance === 'held',
    widerScope: upTo(2, weightOf(scopeOf(fresh))),
    narrowerScope: upTo(2, weightOf(scopeOf(old))),
    offersRival: fresh.own.some(isOffered),
    reversesMore: fresh.shared.some(({ stance }) => stance === fresh.term.stance),
  };
}

function valueFeatures({ old, fresh }: Comparison): FeatureGroup {
  const [was, is] = [old.term, fresh.term];
  const [counted, recounted] = [nextTerm(old.content, was), nextTerm(fresh.content, is)];
  const isCountedAgain = counted !== undefined && old.shared.includes(counted);
  const wasCounted = recounted !== undefined && fresh.shared.includes(recounted);
  const others = old.content.values.filter((value) => value !== was);
  const isKept = (value: Term): boolean => fresh.content.values.some((each) => isSameTerm(each, value));
  const isPerfect = ({ content }: Side): boolean => content.words.some(({ spelling }) => spelling.text.endsWith('ve'));
  return {
    any: true,
    sameMeasure: was.value?.measure === is.value?.measure,
    sameNoun: isCountedAgain && wasCounted,
    oneNoun: isCountedAgain || wasCounted,
    otherNoun: (counted !== undefined && !isCountedAgain) || (recounted !== undefined && !wasCounted),
    bothPerfect: isPerfect(old) && isPerfect(fresh),
    recount: isCountedAgain && wasCounted && isPerfect(fresh) && old.phrase.subject === fresh.phrase.subject,
    bareNumber: was.value?.measure === 'number',
    isOne: was.text === 'one' || is.text === 'one',
    grows: Number(is.value?.value) > Number(was.value?.value),
    keepsAValue: others.some(isKept),
    changesMore: others.some((value) => !isKept(value)) && fresh.content.values.length > 1,
  };
}

function rivalFeatures(comparison: Comparison): FeatureGroup {
  const { old, fresh } = comparison;
  const [was, is] = [old.term, fresh.term];
  const isName = ({ word: { spelling }, sense }: Term): boolean =>
    spelling.isCapitalised || spelling.wordClass === 'code' || sense.isRare || sense.isProduct;
  return {
    any: true,
    likeness: Math.max(0, likeness(was.sense, is.sense)),
    sameField: isSameField(was, is),
    otherField: was.sense.field !== undefined && is.sense.field !== undefined && !isSameField(was, is),
    fieldNamed: isFieldNamed(comparison),
    bothNames: isName(was) && isName(is),
    holdsOne: holdsOne(comparison),
    holdsMany: old.content.words.some(({ spelling }) => HOLDS_MANY.has(spelling.stemHash)),
    bothDescribed: was.isPassive && is.isPassive,
    movedTo: (fresh.phrase.cues & Cue.change) > 0 && ['to', 'with', 'for', 'into'].includes(is.role),
    hasValues: old.content.values.length > 0 && fresh.content.values.length > 0,
    keepsAChoice: fresh.shared.some(({ role, sense }) => role !== 'subject' && sense.field !== undefined),
  };
}

/** What the classifier makes of the two. */
function ratingFeatures({ claims: [old, fresh], old: before, fresh: after, isFar }: Comparison): FeatureGroup {
  const nearest = (term: Term, others: readonly Term[]): number =>
    Math.max(0, ...others.map(({ sense }) => likeness(term.sense, sense)));
  const met = ({ content }: Side, other: Side): number =>
    content.terms.reduce((sum, term) => sum + term.sense.weight * nearest(term, other.content.terms), 0) /
    (weightOf(content.terms) || 1);
  const shared = old.subjects & fresh.subjects;
  const namesKin = ({ content }: Side): boolean => content.words.some(({ spelling }) => spelling.wordClass === 'kin');
  const features: FeatureGroup = {
    isFar,
    oldMet: met(before, after),
    freshMet: met(after, before),
    oldLasts: old.lasting / 100,
    freshLasts: fresh.lasting / 100,
    oldAmongMuch: upTo(4, Math.max(0, old.setting - 5)),
    freshAmongMuch: upTo(4, Math.max(0, fresh.setting - 6)),
    sameKind: old.kind === fresh.kind,
    tellsOfChange: fresh.tellsOfChange,
    sharesSubject: shared > 0,
    otherSubjects: shared === 0 && old.subjects > 0 && fresh.subjects > 0,
    addsSubject: shared > 0 && (fresh.subjects & ~old.subjects) > 0,
    addsPerson: namesKin(after) && !namesKin(before),
    [`was${old.kind.replace('-', '')}`]: true,
    [`is${fresh.kind.replace('-', '')}`]: true,
  };
  for (const [at, subject] of SUBJECTS.entries()) if (shared & ~PRIVATE_SUBJECTS & (1 << at)) features[subject] = true;
  return features;
}

const FAMILY_FEATURES = { reversal: reversalFeatures, value: valueFeatures, rival: rivalFeatures };

export function featuresOf(comparison: Comparison): Features {
  const { family, old, fresh, nearbyCues } = comparison;
  return {
    both: {
      bias: true,
      shares: upTo(3, weightOf(old.shared)),
      sharesNothing: old.shared.length + fresh.shared.length === 0,
      sameFrame: old.beside.length + fresh.beside.length === 0,
      announced: (fresh.phrase.cues & (ANNOUNCES | Cue.now)) > 0,
      sameRole: old.term.role === fresh.term.role,
      sameWordBefore: old.term.after === fresh.term.after,
      sameKindOfSubject: old.phrase.subject === fresh.phrase.subject,
      subjectsDiffer: hasOwnSubject(old) && hasOwnSubject(fresh),
      modifiersDiffer: hasOwnModifier(old) && hasOwnModifier(fresh),
      tailsDiffer: hasOwnTail(old) && hasOwnTail(fresh),
      ownersDiffer: (old.phrase.subject === 'person') !== (fresh.phrase.subject === 'person'),
    },
    [family]: FAMILY_FEATURES[family](comparison),
    ratings: ratingFeatures(comparison),
    old: sideFeatures(old),
    fresh: sideFeatures(fresh),
    oldCues: cueFeatures(old.phrase.cues),
    cues: cueFeatures(fresh.phrase.cues),
    nearbyCues: cueFeatures(nearbyCues),
  };
}
