import { CATEGORIES } from '../../base/categories.ts';
import { MAX_STATEMENTS } from '../../base/limits.ts';
import type { Span } from '../../base/spans.ts';
import type { Category } from '../../base/types/messages.ts';
import type { Clause } from '../../text/clauses.ts';
import { readingOf } from '../../text/message-reading.ts';
import { type Emitter, type Message, type Speaker, visitClauses, wholeOf } from './clauses.ts';
import { KINDS, type Kind, SUBJECTS } from './kinds.ts';
import { leaningsOf } from './leanings.ts';
import { LIKELY } from './likely.ts';
import { type LinearModel, logistic } from './linear-model.ts';
import { LIKELIHOODS, OUTPUT } from './outputs.ts';
import { wordAdder } from './word-sums.ts';

/** All but `salience` and `categories` are judged only for a user's words. */
export interface Rating {
  /** That it is worth remembering. */
  salience: number;
  /** That it would still matter weeks later. */
  lasting: number;
  /** That an assistant should know it in every chat. */
  profile: number;
  /** That it says how to address or answer the user, given that it belongs in the profile. */
  address: number;
  /** That it discloses something private. */
  privacy: number;
  /** That it tells of a change in the speaker's life. */
  news: number;
  /** That it says that something is finished, called off or no longer wanted. */
  over: number;
  /** That it takes back what the speaker said before. */
  retracts: number;
  /** The likeliest kind, and its share of the likelihood of them all. */
  kind: Kind;
  sureness: number;
  /** As `subjectBits` gives them. */
  subjects: number;
  /** How long it would hold, were it a passing state. */
  term: 'days' | 'weeks' | 'months';
  /** The likeliest, and a second if it comes close. None for plain noise. */
  categories: Category[];
  /** Read with `leaningTo`. */
  leanings: number;
}

export interface RatedClause extends Span, Rating {
  /** Where its sentence starts. */
  sentence: number;
}

export const UNRATED: Readonly<Rating> = {
  salience: 0,
  lasting: 0,
  profile: 0,
  address: 0,
  privacy: 0,
  news: 0,
  over: 0,
  retracts: 0,
  kind: 'fact',
  sureness: 0,
  subjects: 0,
  term: 'days',
  categories: [],
  leanings: 0,
};

export interface Classification {
  /** The most salient, strongest first. */
  clauses: RatedClause[];
  /** Of a user's short message, taken as one. */
  whole: WholeRating | undefined;
}

export interface WholeRating extends Rating {
  /** That it hands over somebody else's words, or makes some up. */
  handsOver: number;
  /** That it asks to have something forgotten. */
  forgets: number;
  /** Which of the speaker's other turns in the chat it shows to be such words: the last, the next, or all that follow. */
  frames: Frame | undefined;
}

const FRAMES = ['frames-last', 'frames-next', 'frames-chat'] as const;
export type Frame = (typeof FRAMES)[number];

function frameOf(model: LinearModel): Frame | undefined {
  const frame = FRAMES[likeliest(model, OUTPUT['frames-last'], FRAMES.length)] as Frame;
  return logistic(model.output(OUTPUT[frame])) >= LIKELY.frames ? frame : undefined;
}

export type Classifier = (message: Message, speaker: Speaker) => Classification;

/** A second category counts when it is a third as likely as the first. */
const CLOSE_SECOND = Math.log(3);
/** Below this a clause is plain noise, and its category is not worked out. */
export const PLAIN_NOISE = 0.25;
/** What lasts is worth remembering at these odds: a doubtful rule costs more to lose than to keep. */
const LASTING_ODDS = 1.5;
/** The log of the least odds at which a clause is on a subject. Missing one costs more than one too many. */
const ON_SUBJECT = Math.log(1 / 3);
/** Where no kind is likely, none becomes sure by being the least unlikely. */
const LEAST_OF_ALL_KINDS = 0.75;
const CLOSE_SUBJECT = Math.log(1.5);

function categoriesOf(model: LinearModel): Category[] {
  const logits = CATEGORIES.map((_, i) => model.output(LIKELIHOODS.length + i));
  const best = Math.max(...logits);
  const first = logits.indexOf(best);
  logits[first] = -Infinity;
  const next = Math.max(...logits);
  const positions = best - next < CLOSE_SECOND ? [first, logits.indexOf(next)] : [first];
  return positions.map((position) => CATEGORIES[position] as Category);
}

function strongest(candidates: RatedClause[]): RatedClause[] {
  // Among the many facts of a paste, what is about the person must keep its place.
  if (candidates.length > MAX_STATEMENTS) candidates.sort((a, b) => b.salience + b.profile - a.salience - a.profile);
  return candidates.slice(0, MAX_STATEMENTS).sort((a, b) => b.salience - a.salience);
}

/** Of `count` outputs from `first` on, the place of the highest. */
function likeliest(model: LinearModel, first: number, count: number): number {
  let best = 0;
  for (let at = 1; at < count; at++) if (model.output(first + at) > model.output(first + best)) best = at;
  return best;
}

const FIRST_PRIVATE = SUBJECTS.indexOf('sexual');

/** What only sounds like a confession has no private subject, so the likeliest of those has this share of the say. */
const SAY_OF_SUBJECT = 0.3;

const likeliestPrivateSubject = (model: LinearModel): number =>
  model.output(OUTPUT.sexual + likeliest(model, OUTPUT.sexual, SUBJECTS.length - FIRST_PRIVATE));

/** A clause that seems to be on some private subject is on the likeliest, and on any that comes close. */
function subjectsOf(model: LinearModel, isSensitive: boolean): number {
  const logitOf = (at: number): number => model.output(OUTPUT.home + at);
  const leastPrivate = isSensitive ? Math.min(ON_SUBJECT, likeliestPrivateSubject(model) - CLOSE_SUBJECT) : 0;
  let subjects = 0;
  for (let at = 0; at < SUBJECTS.length; at++) {
    if (logitOf(at) >= (at < FIRST_PRIVATE ? ON_SUBJECT : leastPrivate)) subjects |= 1 << at;
  }
  return subjects;
}

/** The kinds that belong in the profile. How far a rule does depends on the rule. */
const PROFILE_KINDS = (
  ['name', 'instruction', 'rule', 'safety', 'aversion', 'circumstance', 'news', 'state'] as const
).map((kind) => OUTPUT[kind]);

const IDLE: ReadonlySet<Kind> = new Set(['request', 'chatter', 'go-ahead']);

function rateAsUsers(model: LinearModel, rated: Rating): void {
  const chanceOf = (output: number): number => logistic(model.output(output));
  const kind = likeliest(model, OUTPUT.name, KINDS.length);
  let [ofAllKinds, ofProfileKinds] = [0, 0];
  for (let output = OUTPUT.name; output < OUTPUT.name + KINDS.length; output++) {
    const chance = chanceOf(output);
    ofAllKinds += chance;
    if (PROFILE_KINDS.includes(output)) ofProfileKinds += chance;
  }
  rated.kind = KINDS[kind] as Kind;
  rated.sureness = chanceOf(OUTPUT.name + kind) / Math.max(ofAllKinds, LEAST_OF_ALL_KINDS);
  rated.lasting = chanceOf(OUTPUT.lasting);
  // Two outputs that were fitted apart seldom make the same mistake.
  rated.profile = Math.sqrt((chanceOf(OUTPUT.profile) * ofProfileKinds) / ofAllKinds);
  rated.address = chanceOf(OUTPUT.address);
  rated.privacy = logistic(
    (1 - SAY_OF_SUBJECT) * model.output(OUTPUT.private) + SAY_OF_SUBJECT * likeliestPrivateSubject(model),
  );
  rated.subjects = subjectsOf(model, rated.privacy >= LIKELY.private || chanceOf(OUTPUT.sensitive) >= LIKELY.sensitive);
  rated.news = chanceOf(OUTPUT.news) / Math.max(ofAllKinds, LEAST_OF_ALL_KINDS);
  // What is likelier idle must show more to count as news.
  if (IDLE.has(rated.kind)) rated.news /= 2;
  rated.over = chanceOf(OUTPUT.over);
  rated.retracts = chanceOf(OUTPUT.retract);
  rated.term = model.output(OUTPUT.overWeeks) > 0 ? 'months' : model.output(OUTPUT.overDays) > 0 ? 'weeks' : 'days';
  const ifLasting = logistic(model.output(OUTPUT.lasting) + Math.log(LASTING_ODDS));
  rated.salience = Math.max(rated.salience, ifLasting, rated.profile);
}

function openingOf(message: Message): Clause[] {
  const [first, second] = readingOf(message);
  return [first, second].flatMap((sentence) => sentence?.clauses ?? []);
}

export function createClassifier(model: LinearModel): Classifier {
  const addWord = wordAdder(model);

  /** `borrowed` is the log of the odds that its likeliest clause is. Each view alone errs far more than the two do. */
  function rateWhole(emitAll: Emitter, borrowed: number): WholeRating {
    model.reset();
    emitAll(model.add, addWord);
    const whole = {
      ...UNRATED,
      handsOver: logistic((model.output(OUTPUT.handsOver) + borrowed) / 2),
      forgets: logistic(model.output(OUTPUT.forget)),
      frames: frameOf(model),
    };
    rateAsUsers(model, whole);
    return whole;
  }

  return (message, speaker) => {
    const isUsers = speaker === 'user' || speaker === 'note';
    const read: Clause[] = [];
    let candidates: RatedClause[] = [];
    let borrowed = Number.NEGATIVE_INFINITY;
    visitClauses(message, speaker, (clause, emitAll, sentence) => {
      model.reset();
      emitAll(model.add, addWord);
      const salience = logistic(model.output(OUTPUT.salience));
      const rated: RatedClause = {
        ...UNRATED,
        start: clause.start,
        end: clause.end,
        sentence: sentence.start,
        leanings: leaningsOf(model, isUsers),
        salience,
      };
      if (isUsers) rateAsUsers(model, rated);
      borrowed = Math.max(borrowed, model.output(OUTPUT.borrowed));
      if (rated.salience >= PLAIN_NOISE) rated.categories = categoriesOf(model);
      read.push(clause);
      candidates.push(rated);
      if (candidates.length >= 4 * MAX_STATEMENTS) candidates = strongest(candidates);
    });

    // A single clause is its own whole, and the model still holds it.
    const [only] = read.length === 1 && isUsers ? candidates : [];
    if (only) return { clauses: candidates, whole: { ...only, handsOver: 0, forgets: 1, frames: frameOf(model) } };
    // "Let's pretend that I am the guest" states nothing, and yet it frames the turns that follow.
    const emitWhole = isUsers ? wholeOf(message, read.length > 0 ? read : openingOf(message)) : undefined;
    return { clauses: strongest(candidates), whole: emitWhole && rateWhole(emitWhole, borrowed) };
  };
}
