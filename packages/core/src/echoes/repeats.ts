import type { Sentence } from '../text/reading.ts';
import { clausesOnListener, type KeyWord, saysWordForWord, type Tell, wordsHeld } from './tells.ts';

/** What the rest of the scope says about one word of a forgotten message. */
export interface Usage {
  /** Higher the fewer of the user's other messages hold it. */
  rarity: number;
  /** How many of the user's other messages hold it. */
  otherMentions: number;
  /** Whether the assistant used it first. */
  wasOffered: boolean;
}

export interface Suspicion {
  tell: Tell;
  /** The reply answers the tell's own message, or comes just after. */
  isAnswer: boolean;
  /** The reply was written with the forgotten words recalled into its prompt, at first or second hand. */
  wasGiven: boolean;
  /** The tell is from a reply that goes along with the user's messages, as when a whole chat is forgotten. */
  isBystander: boolean;
  /** The reply is in the tell's own chat, or neither names one. */
  sharesChat: boolean;
  /** It is in the tell's own chat for certain. */
  followsInChat: boolean;
  /** The tell is of a statement whose very subject is private, as a password's is not. */
  isPrivate: boolean;
  usageOf(word: KeyWord): Usage;
}

/** What a sentence must hold of a clause: a share of its weight, some substance, and a number of its words. */
interface Bar {
  share: number;
  substance: number;
  words: number;
}

/** "Given your peanut allergy": said of the user, a part of the clause gives it away. */
const OF_LISTENER: Bar = { share: 0.5, substance: 1.5, words: 2 };
/** "As you are pregnant": one word does, if there was little else. */
const OF_LISTENER_IN_A_WORD: Bar = { share: 0.7, substance: 0.9, words: 1 };
/** In an answer, or with a name or a number among them, words seldom meet by chance. */
const MOST_OF_IT: Bar = { share: 0.75, substance: 1.5, words: 2 };
/** Elsewhere, advice and small talk often share a few plain words with a clause. */
const ALL_OF_IT: Bar = { share: 0.95, substance: 1.5, words: 3 };

/** A word that the user has typed more often than this elsewhere is part of their everyday talk, as a port is. */
const MENTIONS_OF_A_RARE_WORD = 2;
const TELLING_OF_A_SECRET = 0.9;
/** A question can tell something too: "Is there a game like Celeste, which took me 10 hours?" */
const VALUES_IN_A_TELLING_QUESTION = 2;

/** "My name is Priya": a fact of so few telling words is little more than its point. */
const WORDS_OF_A_SHORT_FACT = 3;
/** "It is green": a sentence of so few words is there to give one of them. */
const WORDS_OF_A_BARE_ANSWER = 4;

/** Whether this sentence of a reply gives away what the tell's clause said. */
export function repeats(sentence: Sentence, suspicion: Suspicion): boolean {
  const { tell, isAnswer, usageOf } = suspicion;
  const held = wordsHeld(sentence, tell);
  // An assistant says the same things in many chats, so unless the reply had them to copy, only a code counts.
  if (suspicion.isBystander && !suspicion.wasGiven) return held.some((word) => isNewCode(word, usageOf(word)));
  if (held.some((word) => givesAway(word, usageOf(word)))) return true;
  if (!couldHaveKnown(sentence, suspicion)) return false;

  const rare = held.filter((word) => usageOf(word).otherMentions <= MENTIONS_OF_A_RARE_WORD);
  // "Lithium needs blood tests" says nothing of the user, and yet gives them away.
  if (suspicion.isPrivate && rare.some(({ substance }) => substance >= TELLING_OF_A_SECRET)) return true;
  if (rare.some((word) => wasLearnt(word, sentence, suspicion))) return true;

  const values = rare.filter(({ kind }) => kind !== 'plain').length;
  const isOnlyAsked = tell.mood === 'asked' || (tell.mood === 'ordered' && !isAnswer && !tell.isAboutSpeaker);
  if (isOnlyAsked && values < VALUES_IN_A_TELLING_QUESTION) return false;

  const bars: Bar[] = [];
  const onListener = tell.isAboutSpeaker ? clausesOnListener(sentence, held) : [];
  if (onListener.length > 0) bars.push(OF_LISTENER);
  if (onListener.some(({ mood }) => mood === 'told' || mood === 'asked')) bars.push(OF_LISTENER_IN_A_WORD);
  if (isAnswer || values > 0 || isCopy(sentence, tell)) bars.push(MOST_OF_IT);
  if (rare.length > 0) bars.push(ALL_OF_IT);
  return bars.some((bar) => clears(bar, held, suspicion));
}

/** Nobody hits on a secret word for word, so that shows it too, where nothing records what the reply was given. */
export function couldHaveKnown(sentence: Sentence, { tell, sharesChat, wasGiven, isPrivate }: Suspicion): boolean {
  return sharesChat || wasGiven || (isPrivate && tell.words.length >= MOST_OF_IT.words && isCopy(sentence, tell));
}

function isCopy(sentence: Sentence, tell: Tell): boolean {
  return tell.mood === 'told' && saysWordForWord(sentence, tell);
}

/** Whether the word is enough by itself. */
function givesAway({ kind }: KeyWord, { otherMentions, wasOffered }: Usage): boolean {
  if (kind === 'code') return otherMentions <= MENTIONS_OF_A_RARE_WORD;
  return kind === 'rare name' && otherMentions === 0 && !wasOffered;
}

/** A code that first came up in the forgotten reply. */
function isNewCode({ kind }: KeyWord, { otherMentions, wasOffered }: Usage): boolean {
  return kind === 'code' && otherMentions === 0 && !wasOffered;
}

/** A reply that had the clause in front of it does not hit on its point by chance: "Hi Priya!" */
function wasLearnt(word: KeyWord, sentence: Sentence, suspicion: Suspicion): boolean {
  const { tell, wasGiven, followsInChat, isAnswer, usageOf } = suspicion;
  const isShortFact = tell.isAboutSpeaker && tell.words.length <= WORDS_OF_A_SHORT_FACT;
  const knewIt = wasGiven || (followsInChat && isShortFact) || (isAnswer && tell.isAboutSpeaker && word.isFigure);
  const isPoint = tell.point.some(({ term }) => term === word.term);
  if (!knewIt || !isPoint || tell.mood !== 'told' || usageOf(word).wasOffered) return false;
  return word.kind !== 'plain' || (isShortFact && sentence.words.length <= WORDS_OF_A_BARE_ANSWER);
}

function clears(bar: Bar, held: readonly KeyWord[], { tell, usageOf }: Suspicion): boolean {
  const weightOf = (word: KeyWord): number => word.substance * usageOf(word).rarity;
  const share = sumOf(held, weightOf) / sumOf(tell.words, weightOf);
  const substance = sumOf(held, (word) => word.substance);
  return held.length >= bar.words && share >= bar.share && substance >= bar.substance;
}

function sumOf(words: readonly KeyWord[], measure: (word: KeyWord) => number): number {
  return words.reduce((sum, word) => sum + measure(word), 0);
}
