import type { Span } from '../../base/spans.ts';
import { proseSentences } from './prose.ts';
import { type Token, tokensOf, type Word, type WordClass } from './words.ts';

/** The unit that is judged and quoted: a sentence, or a part of one that could stand alone. */
export interface Clause extends Span {
  words: Word[];
  /** The word that joins it to the clause before, which is left out of the quote. */
  joiner: Word | undefined;
  /** The first word of its sentence, if another clause holds that. */
  opener: Word | undefined;
  endsInQuestionMark: boolean;
  /** The share of its characters that belong to code and not to prose, from 0 to 1. */
  symbols: number;
}

/** Anything shorter, such as "oh wait" or "by the way", stays with the words that it introduces. */
const SHORTEST_CLAUSE = 3;

const SUBJECTS = new Set<WordClass>(['self', 'us', 'they']);
const NOUN_OPENERS = new Set<WordClass>(['mine', 'theirs', 'article', 'it']);
const VERBS = new Set<WordClass>(['be', 'was', 'have', 'using', 'must', 'will', 'broken', 'liking', 'disliking']);
const REQUEST_OPENERS = new Set<WordClass>(['wh', 'modal', 'please', 'let', 'order']);
const ASKED_OF = new Set<WordClass>(['you', 'self', 'us', 'it']);
/** A clause that opens like this leans on the next one. */
const LEANING = new Set('if when whenever unless once while after before from by for as in on going'.split(' '));
const SPLITTING_JOINERS = new Set(['and', 'but', 'so', 'plus', 'also', 'btw', 'anyway', 'though', 'whereas']);
/** A reason stays with a statement, but the reason for a question or an order is often the only fact in it. */
const REASONS = new Set(['because', 'cause', 'since', 'considering', 'given']);
const PAUSE = /[,;:(—–]| -+ |\.\.|…/;
const codesOf = (marks: string): Set<number> => new Set([...marks].map((mark) => mark.charCodeAt(0)));
const LEADING = codesOf('"\'`“‘$£€~/.@#');
const TRAILING = codesOf(' \t,;:(—–-');
const SYMBOL = /[{}[\]<>=|\\;$^]/g;

/** Whether a subject and its verb start here: "I ...", "my sister is", "the API runs". */
function startsStatement(tokens: readonly Token[], at: number): boolean {
  const first = tokens[at]?.word;
  if (first === undefined) return false;
  if (SUBJECTS.has(first.kind)) return true;
  if (!NOUN_OPENERS.has(first.kind) && first.kind !== 'name' && first.kind !== 'tool') return false;
  // "It" and "that" point back, so what they start is no statement without the clause before.
  if (first.kind === 'it' && first.text !== 'this') return false;
  for (let i = at + 1; i <= at + 4; i++) {
    const word = tokens[i]?.word;
    if (word === undefined) return false;
    if (VERBS.has(word.kind) || word.kind === 'life') return true;
    // As in "my wife drives".
    if (word.kind === '-s' && first.kind === 'mine' && i > at + 1) return true;
    if (word.isGrammar) return false;
  }
  return false;
}

function startsRequest(tokens: readonly Token[], at: number): boolean {
  const word = tokens[at]?.word;
  if (word === undefined) return false;
  if (word.kind === 'do' || word.kind === 'be') return ASKED_OF.has(tokens[at + 1]?.word.kind ?? 'other');
  // Within a sentence these two begin a relative clause.
  return REQUEST_OPENERS.has(word.kind) && (at === 0 || (word.text !== 'which' && word.text !== 'who'));
}

/** Where the next clause's words begin, if one that began at `from` ends before `at`. */
function nextClauseAt(text: string, tokens: readonly Token[], from: number, at: number): number | undefined {
  const before = tokens[at - 1];
  const token = tokens[at];
  if (before === undefined || token === undefined) return undefined;
  const isJoined =
    SPLITTING_JOINERS.has(token.word.text) || (REASONS.has(token.word.text) && startsRequest(tokens, from));
  const isPaused = token.start - before.end > 1 && PAUSE.test(text.slice(before.end, token.start));
  if (!isJoined && !isPaused) return undefined;

  const next = at + Number(isJoined) + Number(token.word.text === 'given' && tokens[at + 1]?.word.text === 'that');
  if (tokens.length - next < SHORTEST_CLAUSE) return undefined;
  const opening = tokens.slice(from, at);
  if (isJoined) {
    // In "my wife and I", the joiner is inside the subject.
    const hasVerb = opening.some(
      ({ word }) => SUBJECTS.has(word.kind) || VERBS.has(word.kind) || word.kind === 'order',
    );
    if (token.word.text === 'and' && !isPaused && !hasVerb) return undefined;
    if (token.word.text === 'and' && tokens[next]?.word.text === 'i' && before.word.kind === 'kin') return undefined;
  } else if (LEANING.has(opening[0]?.word.text ?? '') && opening.length < 12) return undefined;

  if (startsStatement(tokens, next)) return next;
  return (isPaused || token.word.text === 'so') && startsRequest(tokens, next) ? next : undefined;
}

function clauseOf(text: string, tokens: readonly Token[], from: number, to: number, sentence: Span): Clause {
  const isLast = to === tokens.length;
  let start = tokens[from]?.start ?? sentence.start;
  while (start > sentence.start && LEADING.has(text.charCodeAt(start - 1))) start--;
  let end = isLast ? sentence.end : (tokens[to]?.start ?? start);
  while (end > start && TRAILING.has(text.charCodeAt(end - 1))) end--;
  const previous = from > 0 ? tokens[from - 1]?.word : undefined;
  const isReason = previous !== undefined && (REASONS.has(previous.text) || previous.text === 'that');
  const quote = text.slice(start, end);
  const words: Word[] = [];
  for (let i = from; i < to; i++) words.push((tokens[i] as Token).word);
  return {
    start,
    end,
    words,
    joiner: previous !== undefined && SPLITTING_JOINERS.has(previous.text) ? previous : undefined,
    opener: from > 0 ? tokens[0]?.word : undefined,
    endsInQuestionMark: isLast && !isReason && text.slice(tokens[to - 1]?.end, end).includes('?'),
    symbols: (quote.match(SYMBOL)?.length ?? 0) / Math.max(1, quote.length),
  };
}

/** One at a time, so that a huge message is never held as words all at once. */
export function forEachClause(text: string, visit: (clause: Clause) => void): void {
  for (const sentence of proseSentences(text)) {
    const tokens = tokensOf(text, sentence.start, sentence.end);
    if (tokens.length === 0) continue;
    let from = 0;
    for (let at = SHORTEST_CLAUSE; at <= tokens.length - SHORTEST_CLAUSE; at++) {
      const next = nextClauseAt(text, tokens, from, at);
      if (next === undefined) continue;
      visit(clauseOf(text, tokens, from, at, sentence));
      from = next;
      at = next + SHORTEST_CLAUSE - 1;
    }
    visit(clauseOf(text, tokens, from, tokens.length, sentence));
  }
}

export function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = [];
  forEachClause(text, (clause) => clauses.push(clause));
  return clauses;
}
