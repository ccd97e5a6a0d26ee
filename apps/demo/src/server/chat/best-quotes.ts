import type { RecalledMessage, RecallResult } from '@verbatim-memory/core';

export interface Quote {
  message: RecalledMessage;
  words: string;
  score: number;
  /** Close enough to the question to be given as its answer, without a word of doubt. */
  isSure: boolean;
}

export interface Quotes {
  /** Newest first, since that is the likeliest to hold. Mere guesses at the subject come best first. */
  quotes: Quote[];
  /** The one that fits the question best. */
  best: Quote | undefined;
  /** Something said since the best may have changed it. */
  mayBeOutdated?: boolean;
  /** Many answer alike. */
  isList?: boolean;
  /** The question asks for a kind of statement, and has no one answer. */
  isBroad?: boolean;
}

/** `equals` are the items of a list or a total. */
const MOST = { quotes: 3, equals: 8 };
const FEWEST_IN_A_LIST = 3;
/** Scores are log odds, so this leaves out what is several times less likely than the best to be wanted. */
const SCORE_MARGIN = 1.5;
/** A model reads past a stray shared word, but a quote must itself be the answer, so meaning counts for more here. */
const NEARNESS_WEIGHT = 8;
/** What each of the first two shared words adds to a message's nearness. */
const SHARED_WORD = { worth: 0.17, most: 2 };
/** Under `subject` a message is about something else, and under `least` it is no answer. From `sure` on, it seldom misses. */
const CLOSENESS = { subject: 0.35, least: 0.4, sure: 0.7 };

/** What answers `question` best, of all that was recalled for it. */
export function bestQuotes(recalled: RecallResult, question: string): Quotes {
  const standing = standingQuotes(recalled, question);
  const ranked = standing.filter((quote) => mayAnswer(quote, recalled)).sort((a, b) => b.score - a.score);
  const [best] = ranked;
  if (!best) return { quotes: [], best };

  const isBroad = answersBroadly(best);
  const close = ranked.filter(({ score }) => isBroad || score >= best.score - SCORE_MARGIN).slice(0, MOST.quotes);
  const equals = ranked.filter((quote) => hasSameWords(quote, best)).slice(0, MOST.equals);
  const rivals = standing.filter((quote) => areInConflict(quote, best, recalled));
  const since = standing.filter((quote) => !isBroad && !equals.includes(quote) && mayOutdate(quote, best));
  const [latest] = [...since, ...rivals.filter((rival) => newestFirst(rival, best) < 0)].sort(newestFirst);

  const mayBeOutdated = latest !== undefined && latest.words !== best.words;
  const isList = new Set(equals.map(({ words }) => words)).size >= FEWEST_IN_A_LIST;

  const chosen = [...close, ...equals, ...rivals.slice(-MOST.quotes), ...(latest ? [latest] : [])];
  const areOnOneSubject = best.isSure || mayBeOutdated || isList || rivals.length > 0;
  if (areOnOneSubject) chosen.sort(newestFirst);
  const quotes = chosen.filter(({ words }, place) => chosen.findIndex((other) => other.words === words) === place);
  return { quotes, best, mayBeOutdated, isBroad, isList };
}

/** Every line of a profile, newest first. Nothing says which of them is the answer. */
export function profileQuotes({ messages }: RecallResult): Quotes {
  const quotes = messages.map((message) => ({ message, words: message.excerpt, score: message.score, isSure: false }));
  return { quotes: quotes.sort(newestFirst), best: undefined };
}

/** Each recalled message that tells something which still holds, oldest first. */
function standingQuotes({ messages }: RecallResult, question: string): Quote[] {
  const quotes = new Map<string, Quote>();
  const successors = new Set(messages.map(({ replacedBy }) => replacedBy));
  for (const message of messages) {
    const words = standingWords(message);
    if (words === '' || (onlyAsks(message, question) && !successors.has(message.id))) continue;
    quotes.set(message.id, { message, words, score: scoreOf(message), isSure: isSure(message) });
  }
  // A question often uses the words of the old statement, so its standing goes to the one that holds now.
  for (const message of messages) {
    const successor = message.replacedBy === undefined ? undefined : quotes.get(message.replacedBy);
    if (!successor) continue;
    const own = quotes.get(message.id);
    successor.score = Math.max(successor.score, own?.score ?? scoreOf(message));
    successor.isSure ||= own?.isSure ?? isSure(message);
  }
  return [...quotes.values()];
}

/** Earlier questions match a new one well, and answer nothing. An assistant's "Try the mezze" does. */
function onlyAsks({ role, content, explain }: RecalledMessage, question: string): boolean {
  return role === 'user' && (explain?.tells === false || content.trim() === question.trim());
}

function mayAnswer({ message }: Quote, { messages }: RecallResult): boolean {
  const isSuccessor = messages.some(({ replacedBy }) => replacedBy === message.id);
  return isSuccessor || matchedIn(message).length === 0 || closenessOf(message) >= CLOSENESS.least;
}

/** As for "What do you know about me?" */
function answersBroadly({ message: { explain }, isSure }: Quote): boolean {
  return !isSure && explain?.signals.category !== undefined;
}

/** It has every word of the question that the best has. */
function hasSameWords({ message }: Quote, best: Quote): boolean {
  const [own, wanted] = [matchedIn(message), matchedIn(best.message)];
  return message.role === best.message.role && wanted.length > 0 && wanted.every((word) => own.includes(word));
}

function areInConflict(one: Quote, other: Quote, { conflicts }: RecallResult): boolean {
  const ids = [one.message.id, other.message.id];
  return one !== other && conflicts.some(({ earlier, later }) => ids.includes(earlier) && ids.includes(later));
}

/** The person's later word on the subject, which the memory did not link to the best but may be a change of mind. */
function mayOutdate(quote: Quote, best: Quote): boolean {
  const { message } = quote;
  const isLaterStatement = message.role === 'user' && message.statements.length > 0 && newestFirst(quote, best) < 0;
  const touchesIt = matchedIn(message).length > 0 || message.categories.includes('correction');
  return isLaterStatement && (quote.isSure || (touchesIt && closenessOf(message) >= CLOSENESS.subject));
}

function newestFirst(a: Quote, b: Quote): number {
  return b.message.createdAt.getTime() - a.message.createdAt.getTime();
}

function matchedIn({ explain }: RecalledMessage): string[] {
  return explain?.matched.map((word) => word.toLowerCase()) ?? [];
}

function scoreOf({ score, explain }: RecalledMessage): number {
  return score + NEARNESS_WEIGHT * (explain?.nearness ?? 0);
}

function isSure(message: RecalledMessage): boolean {
  return closenessOf(message) >= CLOSENESS.sure;
}

function closenessOf({ explain }: RecalledMessage): number {
  // It only came along with another, and was never compared with the question.
  if (!explain || 'change' in explain.signals) return 0;
  // With no word vectors for the language, the words that got it recalled are all there is to go by.
  if (explain.nearness === undefined) return 1;
  return explain.nearness + SHARED_WORD.worth * Math.min(explain.matched.length, SHARED_WORD.most);
}

/** Of a message that was partly replaced, only the statements that stand and that the question touches. */
function standingWords({ excerpt, statements, replacedBy, explain }: RecalledMessage): string {
  if (replacedBy === undefined) return excerpt;
  return statements
    .filter(({ quote, replacedBy }) => !replacedBy && explain?.matched.some((word) => quote.includes(word)))
    .map(({ quote }) => quote)
    .join(' … ');
}
