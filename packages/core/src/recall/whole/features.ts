import type { FeatureGroup } from '../../base/network.ts';
import { sum } from '../../base/sums.ts';
import { LEANINGS, leaningTo } from '../../search/leanings.ts';
import type { Sort } from '../../statements/classifier/kinds.ts';
import { logistic } from '../../statements/classifier/linear-model.ts';
import { subjectWords } from '../../statements/classifier/turn.ts';
import { statesAnything } from '../../statements/shelves.ts';
import { Trait } from '../../text/english/traits.ts';
import { meaningOf } from '../../text/meaning.ts';
import { termsIn } from '../../text/words.ts';
import { type Candidate, chatOf } from '../candidates/candidate.ts';
import type { Comparison } from '../candidates/comparison.ts';
import { nearnessOf } from '../candidates/nearness.ts';
import { isIdle } from '../candidates/supported.ts';
import { allOddsOf, type Ranked } from '../ranking/ranked.ts';
import { has } from '../signals/signal.ts';

/** In characters. A shorter answer cannot be read without its question. */
const BARE_ANSWER = 70;
/** In terms. A longer message leans every way. */
const SHORT_MESSAGE = 30;
/** How much more a message that meets the turn counts toward what the answer is about. */
const PULL = { near: 8, cover: 4 };
const SUREST_WANT = 4;
const UNLIKELY_MATCH = 0.001;
/** A chat that holds this share of what the best one does names the same thing. */
const NEARLY_BEST = 0.75;
const TELLS = Trait.told | Trait.firstPerson | Trait.number;

/** A question on the world, which says nothing of whoever asks it. */
export const onlyAsks = ({ traits, outline }: Candidate): boolean =>
  (traits & (TELLS | Trait.question)) === Trait.question && !statesAnything(outline);

/** The assistant's question, if this is a short answer to it. */
export function questionBefore({ analysis, before }: Candidate): Candidate | undefined {
  const asks = before?.outline.role === 'assistant' && before.traits & Trait.question;
  return asks && analysis.characters <= BARE_ANSWER ? before : undefined;
}

const most = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

/**
 * What each of the user's messages is like and how it meets the turn, and a first guess at its chance of belonging in a
 * whole answer. `wanted` is the log of the odds that the turn wants this sort, and `ranked` its best matches.
 */
export function describeTold(
  told: readonly Candidate[],
  { query, matcher, meaning, speakers }: Comparison,
  sort: Sort,
  wanted: number,
  ranked: readonly Ranked[],
): { features: FeatureGroup[]; guesses: number[] } {
  const leanings = told.map(({ analysis }) => analysis.leanings());
  const priors = leanings.map((each) => logistic(leaningTo(sort, each)));
  const mass = sum(priors) + 0.1;
  const meanOf = (values: readonly number[]): number =>
    sum(values.map((value, at) => (priors[at] as number) * value)) / mass;
  const subject = subjectWords({ content: query.question }, sort).filter(
    ({ terms }) => !terms.some((term) => query.asides.has(term)),
  );
  const meant = query.meaning && meaningOf(subject, query.meaning.vectors);
  const nearSubject = told.map(({ analysis }) => (meant ? nearnessOf(analysis, meant, undefined).part : 0));
  const [meanNear, meanNearSubject] = [meanOf(told.map(({ nearness }) => nearness.part)), meanOf(nearSubject)];
  const pulls = told.map(({ nearness, match }, at) => {
    const near = (nearness.part + (nearSubject[at] as number)) / 2;
    return (priors[at] as number) * Math.exp(PULL.near * near + PULL.cover * match.passage);
  });
  const usualPull = sum(pulls) / mass;

  // "Coffee" picks some of the expenses out, and "food", which none of them says, does not.
  const held = matcher.shares.map((_, place) => meanOf(told.map(({ match }) => Number(match.terms.includes(place)))));
  const named = new Set(termsIn(subject).map((term) => matcher.placeOf(term)));
  const lacking = ({ match }: Candidate, weigh: (share: number, place: number) => number): number =>
    sum(
      matcher.shares.map((share, place) =>
        match.terms.includes(place) ? 0 : share * weigh(held[place] as number, place),
      ),
    );
  const chats = Map.groupBy(told, ({ outline }) => chatOf(outline));
  const coverOfChat = new Map([...chats].map(([chat, own]) => [chat, most(own.map(({ match }) => match.passage))]));
  const mostInChat = most(told.map(({ chat }) => chat.cover));
  const bestCover = most([...coverOfChat.values()]);
  const allOdds = allOddsOf(ranked);
  const asMatch = new Map(ranked.map(({ candidate, score }) => [candidate.outline.seq, Math.exp(score - allOdds)]));
  const ofAll = {
    bias: 1,
    [`wants${sort}`]: 1.5,
    wanted: Math.min(SUREST_WANT, wanted) / 2,
    hasMeaning: meaning !== undefined,
    hasSubject: Math.min(3, subject.length) / 3,
    // Among many of a sort, only those on the turn's subject are meant.
    crowd: Math.log1p(mass) / 2 - 1,
    // Where a person tells much, one more remark on no shared subject is seldom a piece of the answer.
    talk: Math.log1p(sum(leanings.map((each) => logistic(leaningTo('salience', each))))) / 2 - 1.5,
    bestCover: 2 * bestCover,
    // A question with one clear answer, or one in a reply, wants no list.
    bestMatch: 2 * most([...asMatch.values()]),
    matchesInSort: 2 * sum(told.map(({ outline }, at) => (priors[at] as number) * (asMatch.get(outline.seq) ?? 0))),
    wantsReply: query.cues.wantsAssistant,
    namesSpeaker: speakers.size > 0,
    meanNearSubject: 3 * meanNearSubject,
  };

  const features = told.map((candidate, at) => {
    const { outline, analysis, match, nearness, traits, chat, wording, before } = candidate;
    const chatCover = coverOfChat.get(chatOf(outline)) as number;
    const ofBest = chatCover / (bestCover || 1);
    const answers = questionBefore(candidate) !== undefined;
    const own: FeatureGroup = {
      ...ofAll,
      ofSort: leaningTo(sort, leanings[at] as number) / 3 + 0.5,
      prior: priors[at] as number,
      number: has(traits, Trait.number),
      money: has(traits, Trait.money),
      firstPerson: has(traits, Trait.firstPerson),
      asks: has(traits, Trait.question | Trait.order),
      tells: has(traits, Trait.told),
      onlyAsks: !(traits & TELLS),
      states: statesAnything(outline),
      idle: isIdle(candidate),
      lasts: nearness.lasting,
      answers,
      questionNear: answers ? 3 * (before?.nearness.part ?? 0) : 0,
      oneSentence: analysis.sentences === 1,
      rareWords: Math.log1p(wording.rarity),
      length: Math.log1p(Math.min(analysis.terms, SHORT_MESSAGE)) - 2,
      long: Math.log(Math.max(1, analysis.terms / SHORT_MESSAGE)),
      feedback: Math.sqrt(wording.feedback),
      // "For the summer" says when a taste is wanted, and not when it was told.
      outOfPeriod: sort !== 'tastes' && sort !== 'document' && query.periods.length > 0 && !candidate.isOfPeriod,
      cover: 2 * match.passage,
      asMatch: Math.log1p((asMatch.get(outline.seq) ?? 0) / UNLIKELY_MATCH) / 3,
      lacksCommon: 4 * lacking(candidate, (share) => share),
      lacksSubject:
        2 * lacking(candidate, (share, place) => (named.has(place) ? Math.max(0, Math.log(share * mass)) : 0)),
      near: 3 * nearness.part,
      nearer: 4 * (nearness.part - meanNear),
      nearSubject: 3 * (nearSubject[at] as number),
      nearerSubject: 4 * ((nearSubject[at] as number) - meanNearSubject),
      nearChat: 3 * chat.near,
      chatCover: 2 * chatCover,
      chatNamesIt: 2 * chatCover * ofBest ** 4,
      namesItBest: 2 * bestCover * logistic(20 * (ofBest - NEARLY_BEST)),
      chatHoldsAll: 2 * chat.cover * (chat.cover / (mostInChat || 1)) ** 4,
    };
    for (const leaning of LEANINGS) own[leaning] = leaningTo(leaning, leanings[at] as number) / 3 + 1;
    return own;
  });
  return { features, guesses: pulls.map((pull) => pull / (pull + usualPull + 1e-9)) };
}
