import { isStanding, PRIVATE_SUBJECTS, SUBJECTS } from '../../statements/classifier/kinds.ts';
import { hashPair, hashText } from '../../text/characters/hash.ts';
import { Cue } from '../parse/change-cues.ts';
import { type Claim, TOPIC } from './claim.ts';
import type { Content, Term } from './content.ts';

/** Each topic costs a row, and a look at the claims before it. */
const MAX_WORDS = 4;
const MAX_FIELDS = 2;
const MAX_SUBJECTS = 2;
/** A claim that names more things is filed only under the fields of its products and towns. */
const LONGEST_IN_ANY_FIELD = 3;
const MAX_NEARBY_WORDS = 2;
/** "Actually no, Thursday" names no more than this. */
const LONGEST_BARE_CORRECTION = 2;

type Filed = Pick<Claim, 'speaker' | 'standing' | 'nearbyCues' | 'nearbyStems' | 'kind' | 'subjects' | 'tellsOfChange'>;

/** The subjects on which a claim says how the speaker's life stands, so that news with no word in common may change it. */
export function lifeSubjectsOf({ kind, subjects, tellsOfChange }: Filed): number {
  return tellsOfChange || (isStanding(kind) && kind !== 'rule' && kind !== 'taste') ? subjects & ~PRIVATE_SUBJECTS : 0;
}

/** Each speaker has topics of their own. */
function topicOf(kind: number, speaker: string, name: number | string): number {
  return (hashPair(hashText(speaker), typeof name === 'string' ? hashText(name) : name) & ~7) | kind;
}

/** It corrects, and leaves out what: "Actually no, Thursday." */
export function isBareCorrection({ cues, terms, values, phrases }: Content, nearbyCues: number): boolean {
  const corrects = ((cues | nearbyCues) & (Cue.rethink | Cue.objection)) > 0;
  const hasSubject = phrases.some(({ subject }) => subject === 'speaker' || subject === 'person');
  const isBare = values.length > 0 ? terms.length === 0 : terms.length <= LONGEST_BARE_CORRECTION;
  return corrects && isBare && !hasSubject;
}

export function fieldTopics(terms: readonly Term[], speaker: string): number[] {
  const telling = terms.filter(({ sense }) => sense.isProduct || sense.isTown || terms.length <= LONGEST_IN_ANY_FIELD);
  const fields = new Set(telling.flatMap(({ sense }) => sense.field ?? sense.namedFields));
  return [...fields].slice(0, MAX_FIELDS).map((field) => topicOf(TOPIC.field, speaker, field));
}

/** What has ended, what is counted and what the clause is about are likeliest to be in the other claim too. */
function promiseOf(term: Term, { values, terms }: Content): number {
  const isCounted = values.some(({ start }) => terms.find((next) => next.start > start) === term);
  const isFrame = term.role === 'subject' || term.role === 'verb';
  return term.sense.weight + (term.stance === 'held' ? 0 : 1) + (isCounted ? 0.6 : 0) + (isFrame ? 0.4 : 0);
}

export function topicsOf(content: Content, filed: Filed): number[] {
  const { speaker, standing, nearbyCues, nearbyStems } = filed;
  const subjects = SUBJECTS.filter((_, at) => lifeSubjectsOf(filed) & (1 << at)).slice(0, MAX_SUBJECTS);
  const ranked = content.terms
    .map((term) => ({ stem: term.stem, promise: promiseOf(term, content) }))
    .sort((a, b) => b.promise - a.promise);
  const stems = [
    ...[...new Set(ranked.map(({ stem }) => stem))].slice(0, MAX_WORDS),
    ...content.impliedStems,
    ...nearbyStems.slice(-MAX_NEARBY_WORDS),
  ];
  const hasLatestValue = standing || isBareCorrection(content, nearbyCues);
  const measures = hasLatestValue ? content.values.slice(-2).map(({ value }) => value?.measure ?? '') : [];
  const topics = [
    ...stems.map((stem) => topicOf(TOPIC.word, speaker, stem)),
    ...fieldTopics(content.terms, speaker),
    ...subjects.map((subject) => topicOf(TOPIC.subject, speaker, subject)),
    ...measures.map((measure) => topicOf(TOPIC.measure, speaker, measure)),
  ];
  return [...new Set(topics)];
}
