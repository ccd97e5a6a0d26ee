import { overlap, type Span } from '../base/spans.ts';
import type { Clause } from '../text/clauses.ts';
import { introduces, isFragment, isListItem, pointsBack, qualifies, runsOn } from '../text/dependence.ts';
import { CONTRASTING_JOINERS } from '../text/english/lasting-cues.ts';
import { Trait } from '../text/english/traits.ts';
import { readingOf } from '../text/message-reading.ts';
import type { Sentence } from '../text/reading.ts';
import type { Word } from '../text/words.ts';
import { CUES } from './classifier/setting.ts';
import type { StoredStatement } from './stored.ts';

/** A sentence's ties to its neighbours. It holds no words, so a huge message stays small. */
interface Ties extends Span {
  /** It goes with the sentence before, whichever of the two is shown. */
  continues: boolean;
  /** It needs the sentence before, but not the other way round. */
  needsPrevious: boolean;
  isItem: boolean;
  introduces: boolean;
}

/** What the reading shows of a statement. */
interface Place {
  first: number;
  last: number;
  words: Word[];
  clauses: Clause[];
  /** The rest of its sentence only asks for something. */
  isBesideQuestion: boolean;
}

export interface Standalone extends Pick<StoredStatement, 'alone' | 'leans'> {
  /** The statement's own. */
  words: Word[];
  /** What it depends on is in another message, so it cannot be shown alone. */
  isStranded: boolean;
  /** It tells something in the first person. */
  isOfSelf: boolean;
  /** It says what the listener always does wrong, and not what to do. */
  isComplaint: boolean;
}

/** How many sentences each way a statement brings along. */
const REACH = 3;
/** An item so short only completes the line that introduces its list, as "nuts" does "My allergies:". */
const SHORT_ITEM = { words: 4, reach: 8 };

/** For each statement, what must be shown with it so that it means what it meant. */
export function standalonesOf(message: { content: string }, statements: readonly Span[]): Standalone[] {
  const { ties, places } = locate(message, statements);
  return statements.map(({ start, end }, at) => {
    const place = places[at];
    if (!place)
      return { words: [], alone: { start, end }, leans: false, isStranded: true, isOfSelf: false, isComplaint: false };
    const { words, clauses } = place;
    const first = firstNeeded(ties, place);
    const last = lastNeeded(ties, place.last);
    const isWidened = first < place.first || last > place.last;
    const leans = isWidened || pointsBack(words) || clauses.some(({ leadIn }) => leadIn !== undefined);
    const sentences = {
      start: Math.min(start, (ties[first] as Ties).start),
      end: Math.max(end, (ties[last] as Ties).end),
    };
    return {
      words,
      alone: place.isBesideQuestion && !leans ? { start, end } : sentences,
      leans,
      isStranded: first === 0 && (ties[0] as Ties).needsPrevious,
      isOfSelf: clauses.some(tellsOfSelf),
      isComplaint: clauses.length > 0 && clauses.every(complains),
    };
  });
}

/** "I want…" and "I have to…" are about the task in hand. */
function tellsOfSelf({ mood, source, words }: Clause): boolean {
  const cues = CUES.kindsIn(words);
  const isOfTask = cues.has('wish') || cues.has('duty') || cues.has('fornow');
  const isFirstPerson = words.some(({ spelling }) => spelling.traits & Trait.firstPerson);
  return mood === 'told' && source === 'own' && isFirstPerson && !isOfTask;
}

function complains({ mood, words }: Clause): boolean {
  const cues = CUES.kindsIn(words);
  return mood === 'told' && cues.has('blame') && !cues.has('duty') && !cues.has('wish');
}

function locate(
  message: { content: string },
  statements: readonly Span[],
): { ties: Ties[]; places: (Place | undefined)[] } {
  const ties: Ties[] = [];
  const places: (Place | undefined)[] = [];
  for (const sentence of readingOf(message)) {
    const number = ties.length;
    ties.push(tiesOf(message.content, sentence, ties.at(-1)));
    for (const [at, statement] of statements.entries()) {
      if (!overlap(statement, sentence)) continue;
      const place = places[at] ?? { first: number, last: number, words: [], clauses: [], isBesideQuestion: false };
      places[at] = place;
      place.last = number;
      place.words.push(...sentence.words.filter((word) => overlap(word, statement)));
      place.clauses.push(...sentence.clauses.filter((clause) => overlap(clause, statement)));
      place.isBesideQuestion = place.clauses.length === 1 && isBesideQuestion(place.clauses[0] as Clause, sentence);
    }
  }
  return { ties, places };
}

function tiesOf(text: string, sentence: Sentence, previous: Span | undefined): Ties {
  const { start, end, words } = sentence;
  const isItem = isListItem(text, sentence);
  return {
    start,
    end,
    continues: previous !== undefined && (runsOn(text, previous, sentence) || qualifies(words)),
    needsPrevious: pointsBack(words) || (!isItem && isFragment(words)),
    isItem,
    introduces: introduces(text, sentence),
  };
}

function isBesideQuestion(clause: Clause, { clauses }: Sentence): boolean {
  const asks = ({ mood, endsInQuestionMark }: Clause): boolean =>
    mood === 'asked' || (mood === 'ordered' && endsInQuestionMark);
  const others = clauses.filter((other) => other !== clause);
  const contrasts = clauses.some(({ joiner }) => joiner && CONTRASTING_JOINERS.has(joiner.spelling.text));
  return clause.mood === 'told' && others.length > 0 && others.every(asks) && !contrasts;
}

function firstNeeded(ties: readonly Ties[], place: Place): number {
  if (ties[place.first]?.isItem && place.words.length <= SHORT_ITEM.words) {
    const introduction = ties.slice(0, place.first).findLastIndex(({ isItem }) => !isItem);
    if (ties[introduction]?.introduces && place.first - introduction <= SHORT_ITEM.reach) return introduction;
  }
  let first = place.first;
  const leansBack = (): boolean => ties[first]?.continues === true || ties[first]?.needsPrevious === true;
  while (first > 0 && place.first - first < REACH && leansBack()) first--;
  return first;
}

function lastNeeded(ties: readonly Ties[], own: number): number {
  const opensList = ties[own]?.introduces === true;
  let last = opensList && own + 1 < ties.length ? own + 1 : own;
  const goesOn = (next: Ties | undefined): boolean =>
    next !== undefined && (next.continues || (opensList && next.isItem));
  while (last - own < (opensList ? SHORT_ITEM.reach : REACH) && goesOn(ties[last + 1])) last++;
  return last;
}
