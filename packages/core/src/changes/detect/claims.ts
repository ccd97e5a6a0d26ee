import { dayOf } from '../../base/calendar.ts';
import { overlap, type Span } from '../../base/spans.ts';
import { isNaming, type Phrase } from '../../language/assertion.ts';
import { type Clause, phrasesIn } from '../../language/clauses.ts';
import { cueAt, cuesIn } from '../../language/cues.ts';
import { ANNOUNCES, Cue } from '../../language/english/change-cues.ts';
import type { SenseOf } from '../../language/fields.ts';
import { readingOf } from '../../language/message-reading.ts';
import { headOf, moodOf } from '../../language/mood.ts';
import { readStatements } from '../../statements/stored.ts';
import type { MessageRow } from '../../store/rows.ts';
import { ASSISTANT, type Claim } from './claim.ts';
import { type Content, contentOf } from './content.ts';
import { fieldTopics, topicsOf } from './topics.ts';
import { mayShowUse, usableIn } from './uses.ts';

/** Past this many characters a message is mostly pasted material, and only its statements are read. */
const LONG_MESSAGE = 1500;
const MAX_CLAIMS = 32;
/** A clause that names more things than this is hardly ever taken back as a whole, unless it gives a value. */
const MAX_TERMS = 7;
const MAX_TERMS_OF_A_FRAGMENT = 3;
const MAX_TERMS_WITH_VALUE = 16;
/** In words: "Scratch that." speaks for the sentence next to it, where a longer one does not. */
const SHORT_REMARK = 8;

const MAY_CHANGE = ANNOUNCES | Cue.now | Cue.objection | Cue.total;

export interface ReadClaim {
  claim: Claim;
  content: Content;
}

interface OwnClause extends Clause {
  cues: number;
  sentence: number;
}

/** Only the speaker's own words claim anything. */
function ownClauses(row: MessageRow): OwnClause[] {
  const own: OwnClause[] = [];
  let sentence = 0;
  for (const { clauses } of readingOf(row)) {
    for (const clause of clauses) {
      if (clause.source === 'own') own.push({ ...clause, cues: cuesIn(clause.words), sentence });
    }
    sentence++;
  }
  return own;
}

function nearbyOf(clauses: readonly OwnClause[], at: number): Pick<Claim, 'nearbyCues' | 'nearbyStems'> {
  const { sentence } = clauses[at] as OwnClause;
  const [before, after] = [clauses[at - 1], clauses[at + 1]].map((other) => {
    const isNear = other?.sentence === sentence || (other?.words.length ?? Infinity) <= SHORT_REMARK;
    return isNear && other?.mood !== 'asked' ? other : undefined;
  });
  const supposing = before?.mood === 'supposed' || after?.mood === 'supposed' ? Cue.intent : 0;
  const announcing = before && before.cues & ANNOUNCES ? before.words : [];
  const named = announcing.filter((word, place) => isNaming(word) && !cueAt(announcing, place));
  return {
    nearbyCues: (before?.cues ?? 0) | (after?.cues ?? 0) | supposing,
    nearbyStems: named.slice(-3).map(({ spelling }) => spelling.stemHash),
  };
}

/** "No, the port is 8080." */
function isRebuttal({ words, cues, opener }: OwnClause): boolean {
  const opensWithNo = (opener ?? words[0])?.spelling.text === 'no' && (opener !== undefined || headOf(words) > 0);
  return opensWithNo || (cues & (Cue.rethink | Cue.objection | Cue.instead)) > 0;
}

/** "We moved to Fly, is that cheaper?" tells before it asks. */
function opensByTelling(text: string, { words }: Clause): boolean {
  const [first = [], ...rest] = phrasesIn(text, words);
  return rest.length > 0 && first.length > 2 && moodOf(first, false) === 'told';
}

/** Where a label such as "from their brochure:" ends. One word, or a cue such as "change of plan:", is no label. */
function endOfLabel(text: string, clauses: readonly OwnClause[]): number {
  if (!text.includes(': ')) return Infinity;
  const words = clauses.slice(0, 3).flatMap((clause) => clause.words);
  const last = words.findIndex(({ end }) => text.startsWith(': ', end));
  const label = words.slice(0, last + 1);
  const isValueNext = words[last + 1]?.spelling.number !== undefined;
  const isLabel = label.filter(isNaming).length > 1 && !(cuesIn(label) & MAY_CHANGE) && !isValueNext;
  return isLabel ? (label.at(-1)?.end ?? 0) + 1 : Infinity;
}

/** Most statements are remarks and stories, which nothing later takes back and which take back nothing. */
function isComparable({ terms, values, phrases, cues }: Content, nearbyCues: number): boolean {
  if (values.length > 0) return terms.length <= MAX_TERMS_WITH_VALUE;
  if (cues & ANNOUNCES || nearbyCues & Cue.rethink) return terms.length <= MAX_TERMS_WITH_VALUE;
  if (terms.length > MAX_TERMS) return false;
  if (cues & MAY_CHANGE || terms.some(({ sense }) => sense.isProduct)) return true;
  const isState = ({ subject, hasVerb, isPast }: Phrase): boolean =>
    hasVerb && !isPast && subject !== 'it' && subject !== 'listener';
  return phrases.some(isState) || (terms.length <= MAX_TERMS_OF_A_FRAGMENT && phrases.length === 1);
}

const hasNumber = ({ words }: Clause): boolean =>
  words.some(({ spelling }) => spelling.number !== undefined || spelling.wordClass === 'weekday');

/** The assistant's values are filed apart, where only a user's rebuttal meets them. A long reply is not read. */
export function claimsOf(row: MessageRow, senseOf: SenseOf): ReadClaim[] {
  const isUser = row.role === 'user';
  const isLong = row.content.length > LONG_MESSAGE;
  if (row.statements === '' ? !isUser || isLong : !isUser && isLong) return [];
  const { seq, id, createdAt, name, project } = row;
  const statements: Span[] = readStatements(row).spans;
  const clauses = ownClauses(row);
  const labelEnd = endOfLabel(row.content, clauses);
  const found: ReadClaim[] = [];

  for (const [at, clause] of clauses.entries()) {
    const statement = statements.find((span) => overlap(span, clause));
    const { start, end } = statement ?? clause;
    // An extractor's quote may run over several clauses.
    if (found.at(-1)?.claim.ref.start === start || clause.mood === 'supposed') continue;
    if (!statement && (isLong || !isUser)) continue;
    const nearby = nearbyOf(clauses, at);
    if (clause.end > labelEnd) nearby.nearbyCues |= Cue.introduced;
    const isTold = clause.leadIn === undefined && (clause.mood !== 'asked' || opensByTelling(row.content, clause));
    const hasSign = clause.cues & MAY_CHANGE || nearby.nearbyCues & Cue.rethink || isRebuttal(clause);
    const mayChange = isTold && (isUser ? statement !== undefined || hasSign : hasNumber(clause));
    if (!mayChange && !(isUser && mayShowUse(clause.words, senseOf))) continue;

    const quote = row.content.slice(start, end);
    const content = contentOf(quote, senseOf);
    const chat = row.sessionId || String(dayOf(createdAt, 'UTC'));
    const file = (speaker: string, standing: boolean, isUseOnly = false): void => {
      const filed = { speaker, standing, ...nearby };
      const topics = isUseOnly ? fieldTopics(usableIn(content), speaker) : topicsOf(content, filed);
      const ref = { seq, id, createdAt, start, end };
      if (topics.length > 0) found.push({ claim: { ref, quote, project, chat, topics, isUseOnly, ...filed }, content });
    };
    if (mayChange && isComparable(content, nearby.nearbyCues)) {
      file(isUser ? name : ASSISTANT, statement !== undefined);
      if (isUser && content.values.length > 0 && isRebuttal(clause)) file(ASSISTANT, false);
    } else if (isUser) file(name, false, true);
    if (found.length >= MAX_CLAIMS) break;
  }
  return found.slice(0, MAX_CLAIMS);
}
