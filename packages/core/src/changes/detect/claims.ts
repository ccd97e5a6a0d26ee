import type { Span } from '../../base/spans.ts';
import { overlap } from '../../base/spans.ts';
import { readingOf } from '../../language/message-reading.ts';
import { proseSentences } from '../../language/reading.ts';
import { hashTerm } from '../../language/text/hash.ts';
import { readStatements } from '../../statements/stored.ts';
import type { MessageRow } from '../../store/rows.ts';
import { ASSISTANT, type Claim, KIND_TOPIC, LATEST_TOPIC } from './claim.ts';
import { type ClaimClause, readClauses } from './clauses.ts';
import { isBareCorrection } from './contrast.ts';
import { type Gist, gistOf } from './gist.ts';
import { isHabit } from './habit.ts';
import { Cue } from './lexicon/cues.ts';
import { SOMEONE } from './owner.ts';
import { joinQuantities } from './quantities.ts';
import { skim } from './skim.ts';
import { type Token, tokenize } from './tokens.ts';
import { findValues } from './values.ts';
import { isSelfEvident, MEASURES, NAME } from './vocabulary.ts';

/** Past this a message is mostly pasted material, and only its statements are read. */
const LONG_MESSAGE = 1500;
const MAX_CLAIMS = 32;
const MAX_WORD_TOPICS = 4;
/** A longer statement with no value is hardly ever taken back in its own words. */
const MAX_SHORT_WORDS = 6;
const MAX_HABIT_TOPICS = 2;
const MAX_DENIED_WORDS = 3;
/** In characters. */
const SHORT_REMARK = 30;
/** A quotation, or a line of code or of a log outside a fence. */
const NOT_SPOKEN = /^(?:>|#\s|\/\/|import |\$ |npm (?:ERR|WARN))|[{}]|\w ?= ?['"\w]+[('"]/;
const QUESTION_MARK = /\?[!?"”)\s]*$/;
/** Only these carry over from a short sentence next door: "Scratch that.", "Maybe one day." */
const CARRIED = Cue.correction | Cue.maybe | Cue.change | Cue.former | Cue.addition;

interface Sentence extends Span {
  tokens: Token[];
  clauses: ClaimClause[];
}

function readSentence(content: string, { start, end }: Span, year: number): Sentence {
  const text = content.slice(start, end);
  const tokens = tokenize(text, start);
  joinQuantities(tokens, year);
  const clauses = readClauses(tokens, QUESTION_MARK.test(text));
  findValues(tokens, clauses);
  return { start, end, tokens, clauses };
}

/** A statement, or a stretch between statements. */
interface Part extends Span {
  standing: boolean;
  /** It can be taken back even if it gives no value. */
  habit: boolean;
}

/** The words to file a claim under, most telling first. */
function keyWords(gist: Gist, { standing, habit }: Part): string[] {
  const isCorrection = (gist.cues & Cue.correction) > 0 || (standing && (gist.around & Cue.correction) > 0);
  const words: string[] = [];
  if (!(gist.cues & Cue.you) && gist.owner !== SOMEONE) {
    words.push(...gist.ended);
    if (
      (habit ||
        isCorrection ||
        (standing && gist.cues & (Cue.speaker | Cue.now)) ||
        (standing && gist.subject.length === 0)) &&
      gist.denied.length <= MAX_DENIED_WORDS
    )
      words.push(...gist.denied);
  }
  const given = gist.values.filter(({ implied, stated }) => !implied && (stated || standing));
  const isShort = gist.words.length <= MAX_SHORT_WORDS;
  if (given.length > 0) {
    const units = given.flatMap(({ unit }) => (unit && gist.words.includes(unit) ? [unit] : []));
    const listed = given.map(({ value }) => value).filter((value) => gist.words.includes(value));
    const rest = isShort ? gist.words.filter((word) => !listed.includes(word)) : [];
    words.push(...units, ...given.flatMap(({ near }) => near ?? []), ...rest, ...listed);
  } else if (isShort && (habit || isCorrection) && !(gist.cues & (Cue.question | Cue.pastTense | Cue.wish | Cue.you))) {
    // What is taken back is the object, as a rule, and that comes last.
    words.push(...gist.words.slice(isCorrection ? 0 : -MAX_HABIT_TOPICS));
  }
  const distinct = [...new Set(words)].filter((word) => !word.startsWith('='));
  return distinct.sort((a, b) => Number(MEASURES.has(a)) - Number(MEASURES.has(b))).slice(0, MAX_WORD_TOPICS);
}

/** Each speaker has topics of their own. Hashed, since a note's key must be short and ASCII. */
function topicsOf(gist: Gist, { tokens }: Sentence, part: Part, speaker: string): string[] {
  const topic = (prefix: string, name: string): string => prefix + (hashTerm(`${speaker} ${name}`) >>> 0).toString(32);
  const topics = new Set(keyWords(gist, part).map((word) => topic('w', word)));
  for (const { start, stance, values = [] } of tokens) {
    if (stance === 'aside' || start < part.start || start >= part.end) continue;
    for (const { kind } of values) if (isSelfEvident(kind)) topics.add(topic(KIND_TOPIC, kind));
  }
  if (part.standing || isBareCorrection(gist)) {
    for (const { kind } of gist.values)
      if (!isSelfEvident(kind) && kind !== NAME) topics.add(topic(LATEST_TOPIC, `last ${kind}`));
  }
  return [...topics];
}

function partsOf(content: string, sentence: Sentence, statements: readonly Part[]): Part[] {
  const parts: Part[] = [];
  let from = sentence.start;
  const addRest = (to: number): void => {
    const first = sentence.tokens.find(({ start }) => start >= from && start < to);
    if (!first) return;
    const start = from === sentence.start ? from : first.start;
    parts.push({ start, end: start + content.slice(start, to).trimEnd().length, standing: false, habit: false });
  };
  for (const statement of statements) {
    if (!overlap(statement, sentence)) continue;
    addRest(statement.start);
    parts.push(statement);
    from = statement.end;
  }
  addRest(sentence.end);
  return parts;
}

/** The stretches of a message that may claim something. */
function promisingSpans(content: string, statements: readonly Part[]): Span[] {
  const holds = ({ start, end }: Span, offsets: readonly number[]): boolean =>
    offsets.some((at) => at >= start && at < end);
  if (content.length > LONG_MESSAGE) return [...statements];
  const { sure, inStatement } = skim(content);
  return [
    ...statements.filter((statement) => statement.habit || holds(statement, inStatement)),
    ...sure.map((start) => ({ start, end: start + 1 })),
  ];
}

function isRebuttal({ cues, around, ended, denied, values }: Gist, { tokens }: Sentence): boolean {
  const isContrary = ((cues | around) & Cue.correction) > 0 || ended.length + denied.length > 0;
  return values.length > 0 && (isContrary || /^(?:no|nope|wrong)$/.test(tokens[0]?.text ?? ''));
}

/** The assistant's statements are filed apart, where only a user's rebuttal meets them. A long reply is not read. */
export function claimsOf(row: MessageRow): Claim[] {
  const isUser = row.role === 'user';
  if (!isUser && (row.statements === '' || row.content.length > LONG_MESSAGE)) return [];
  const { seq, id, createdAt, content, name, project } = row;
  const statements = readStatements(row).spans.map(({ start, end, category }) => {
    return { start, end, standing: true, habit: isHabit(content.slice(start, end), category) };
  });
  const promising = promisingSpans(content, statements);
  if (promising.length === 0) return [];

  const year = new Date(createdAt).getUTCFullYear();
  const spans = proseSentences(readingOf(row));
  const cuesOf = (span: Span | undefined): number =>
    span && span.end - span.start <= SHORT_REMARK
      ? tokenize(content.slice(span.start, span.end), 0).reduce((all, { cues }) => all | cues, 0)
      : 0;
  const claims: Claim[] = [];
  for (const [index, span] of spans.entries()) {
    if (!promising.some((each) => overlap(each, span)) || NOT_SPOKEN.test(content.slice(span.start, span.end)))
      continue;
    const sentence = readSentence(content, span, year);
    const around = (cuesOf(spans[index - 1]) | cuesOf(spans[index + 1])) & CARRIED;
    for (const part of partsOf(content, sentence, statements)) {
      const { start, end, standing } = part;
      // An extractor's quote may run over several sentences, and the first that claims anything speaks for it.
      if (claims.at(-1)?.ref.start === start) continue;
      const gist = gistOf(sentence.clauses, start, end, around);
      const file = (speaker: string, isStanding: boolean): void => {
        const topics = topicsOf(gist, sentence, part, speaker);
        const ref = { seq, id, createdAt, start, end };
        if (topics.length > 0) claims.push({ ref, standing: isStanding, speaker, project, topics, gist });
      };
      if (isUser) file(name, standing);
      else if (standing && gist.values.length > 0) file(ASSISTANT, true);
      if (isUser && isRebuttal(gist, sentence)) file(ASSISTANT, false);
      if (claims.length >= MAX_CLAIMS) return claims;
    }
  }
  return claims;
}
