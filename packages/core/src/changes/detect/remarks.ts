import type { Span } from '../../base/spans.ts';
import { type Clause, phrasesIn } from '../../text/clauses.ts';
import { readingOf } from '../../text/message-reading.ts';
import { headOf, moodOf } from '../../text/mood.ts';
import { isNaming } from '../parse/assertion.ts';
import { ANNOUNCES, Cue, HERALDS, MAY_ANNOUNCE } from '../parse/change-cues.ts';
import { cueAt, cuesIn } from '../parse/cues.ts';
import type { Claim } from './claim.ts';

/** A clause in the speaker's own words. Nothing else claims anything. */
export interface Remark {
  clause: Clause;
  /** Bits of `Cue`. */
  cues: number;
  /** Which of the message's sentences it is in. */
  sentence: number;
}

export type Surroundings = Pick<Claim, 'nearbyCues' | 'nearbyStems'>;

/** In words: "Scratch that." speaks for the sentence next to it, where a longer one does not. */
const SHORT_REMARK = 8;
const MAX_NEARBY_STEMS = 3;
/** A label comes at the start of a message. */
const CLAUSES_IN_A_LABEL = 3;

/** The speaker's own clauses, and the stretches that are someone else's. */
export function remarksIn(row: { content: string }): { remarks: Remark[]; borrowed: Span[] } {
  const remarks: Remark[] = [];
  const borrowed: Span[] = [];
  let sentence = 0;
  for (const { clauses } of readingOf(row)) {
    for (const clause of clauses) {
      if (clause.source === 'own') remarks.push({ clause, cues: cuesIn(clause.words), sentence });
      else borrowed.push({ start: clause.start, end: clause.end });
    }
    sentence++;
  }
  const labelEnd = endOfLabel(row.content, remarks);
  for (const remark of remarks) if (remark.clause.end > labelEnd) remark.cues |= Cue.introduced;
  return { remarks, borrowed };
}

/** Where a label such as "from the brochure:" ends. One word is no label, nor is a cue such as "change of plan:". */
function endOfLabel(text: string, remarks: readonly Remark[]): number {
  if (!text.includes(': ')) return Infinity;
  const words = remarks.slice(0, CLAUSES_IN_A_LABEL).flatMap(({ clause }) => clause.words);
  const last = words.findIndex(({ end }) => text.startsWith(': ', end));
  const label = words.slice(0, last + 1);
  const isValueNext = words[last + 1]?.spelling.number !== undefined;
  const isLabel = label.filter((word) => isNaming(word)).length > 1 && !(cuesIn(label) & MAY_ANNOUNCE);
  const isHerald = label.length === 2 && HERALDS.has(label.at(-1)?.spelling.text ?? '');
  return isLabel && !isValueNext && !isHerald ? (label.at(-1)?.end ?? 0) + 1 : Infinity;
}

export function surroundingsOf(remarks: readonly Remark[], at: number): Surroundings {
  const { sentence, cues } = remarks[at] as Remark;
  const isNear = (other: Remark): boolean =>
    other.clause.mood !== 'asked' && (other.sentence === sentence || other.clause.words.length <= SHORT_REMARK);
  const ifNear = (other: Remark | undefined): Remark | undefined => (other && isNear(other) ? other : undefined);
  const before = at > 0 ? ifNear(remarks[at - 1]) : undefined;
  const after = ifNear(remarks[at + 1]);
  const cuesOf = (other: Remark | undefined): number =>
    ((other?.cues ?? 0) & ~Cue.introduced) | (other?.clause.mood === 'supposed' ? Cue.intent : 0);
  const isTopicBefore = before !== undefined && (before.cues & ANNOUNCES || cues & Cue.rethink);
  const words = isTopicBefore ? before.clause.words : [];
  const named = words.filter((word, place) => isNaming(word) && !cueAt(words, place));
  return {
    nearbyCues: cuesOf(before) | cuesOf(after) | (cues & Cue.introduced),
    nearbyStems: named.slice(-MAX_NEARBY_STEMS).map(({ spelling }) => spelling.stemHash),
  };
}

/** It holds by itself, under no condition. "We moved to Fly, is that cheaper?" tells before it asks. */
export function isTold(text: string, { mood, leadIn, words }: Clause): boolean {
  if (leadIn !== undefined || mood === 'supposed') return false;
  if (mood !== 'asked') return true;
  const [first = [], ...rest] = phrasesIn(text, words);
  return rest.length > 0 && first.length > 2 && moodOf(first, false) === 'told';
}

/** "No, the port is 8080." */
export function isRebuttal({ clause: { words, opener }, cues }: Remark): boolean {
  const opensWithNo = (opener ?? words[0])?.spelling.text === 'no' && (opener !== undefined || headOf(words) > 0);
  return opensWithNo || (cues & (Cue.rethink | Cue.objection | Cue.instead)) > 0;
}

export function hasValue({ words }: Clause): boolean {
  return words.some(({ spelling }) => spelling.number !== undefined || spelling.wordClass === 'weekday');
}

/** Whether a remark that is no statement may be a change all the same. */
export function showsSignOfChange(remark: Remark, { nearbyCues }: Surroundings): boolean {
  const { clause, cues } = remark;
  const isShortValue = clause.mood === 'told' && clause.words.length <= SHORT_REMARK && hasValue(clause);
  return (cues & (ANNOUNCES | Cue.now)) > 0 || (nearbyCues & Cue.rethink) > 0 || isShortValue || isRebuttal(remark);
}
