import type { RecalledMessage, RecallResult } from '@verbatim-memory/core';

export interface Quote {
  message: RecalledMessage;
  words: string;
  score: number;
  /** Close enough to the question to be given as its answer, without a word of doubt. */
  isSure: boolean;
}

const MOST_QUOTES = 3;
/** Scores are log odds, so this leaves out what is several times less likely than the best to be wanted. */
const SCORE_MARGIN = 1.5;
/** A model reads past a stray shared word, but a quote must itself be the answer, so meaning counts for more here. */
const NEARNESS_WEIGHT = 8;
/** What each of the first two shared words adds to a message's nearness. */
const SHARED_WORD = { worth: 0.17, most: 2 };
/** Under the first, a shared word is chance. From the second on, a message is seldom about something else. */
const CLOSENESS = { least: 0.4, sure: 0.7 };

/** What answers `question` best, of all that was recalled for it. */
export function bestQuotes({ messages, conflicts }: RecallResult, question: string): Quote[] {
  const quotes = new Map<string, Quote>();
  const successors = new Set(messages.map(({ replacedBy }) => replacedBy));
  for (const message of messages) {
    const words = standingWords(message);
    if (words === '' || !(successors.has(message.id) || mayAnswer(message, question))) continue;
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
  for (const { earlier, later } of conflicts) {
    const [one, other] = [quotes.get(earlier), quotes.get(later)];
    if (one && other) one.score = other.score = Math.max(one.score, other.score);
  }

  const ranked = [...quotes.values()].sort((a, b) => b.score - a.score);
  const [best] = ranked;
  const least = !best || answersBroadly(best) ? Number.NEGATIVE_INFINITY : best.score - SCORE_MARGIN;
  const distinct = ranked.filter(({ words }, place) => ranked.findIndex((other) => other.words === words) === place);
  return distinct.filter(({ score }) => score >= least).slice(0, MOST_QUOTES);
}

function mayAnswer(message: RecalledMessage, question: string): boolean {
  const { role, content, explain } = message;
  // Earlier questions match a new one well, and answer nothing. An assistant's "Try the mezze" does.
  if (role === 'user' && (explain?.tells === false || content.trim() === question.trim())) return false;
  const sharesWord = (explain?.matched.length ?? 0) > 0;
  return !sharesWord || closenessOf(message) >= CLOSENESS.least;
}

/** "What do you know about me?" asks for a kind of statement, and has no one answer. */
function answersBroadly({ message: { explain }, isSure }: Quote): boolean {
  return !isSure && explain?.signals.category !== undefined;
}

function scoreOf({ score, explain }: RecalledMessage): number {
  return score + NEARNESS_WEIGHT * (explain?.nearness ?? 0);
}

function isSure(message: RecalledMessage): boolean {
  return closenessOf(message) >= CLOSENESS.sure;
}

/** With no word vectors for the language, the words that got it recalled are all there is to go by. */
function closenessOf({ explain }: RecalledMessage): number {
  if (explain?.nearness === undefined) return 1;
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
