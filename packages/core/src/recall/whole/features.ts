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
import { has } from '../signals/signal.ts';
import { nearnessToOthers } from './centre.ts';

/** In characters. A shorter answer cannot be read without its question. */
const BARE_ANSWER = 70;
/** In terms. A longer message leans every way. */
const SHORT_MESSAGE = 30;
/** How much more a message that meets the turn counts toward what the answer is about. */
const PULL = { near: 8, cover: 4 };
const SUREST_WANT = 4;
/** With this many that are surely of the sort, there is a whole answer to be had. */
const MANY_SURE = 2;
/** A chat that holds this share of what the best one does names the same thing. */
const NEARLY_BEST = 0.75;

/** The assistant's question, if this is a short answer to it. */
export function questionBefore({ analysis, before }: Candidate): Candidate | undefined {
  const asks = before?.outline.role === 'assistant' && before.traits & Trait.question;
  return asks && analysis.characters <= BARE_ANSWER ? before : undefined;
}

const TELLS = Trait.told | Trait.firstPerson | Trait.number;

/** A question on the world, which says nothing of whoever asks it. */
export const isPlainQuestion = ({ traits, outline }: Candidate): boolean =>
  (traits & (TELLS | Trait.question)) === Trait.question && !statesAnything(outline);

const most = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

/**
 * What tells whether each of the user's messages belongs in a whole answer: what it is like, how it meets the turn, and
 * how the others of its sort do. `wanted` is the log of the odds that the turn wants this sort.
 */
export function featuresOfMembers(
  told: readonly Candidate[],
  { query, matcher, meaning }: Comparison,
  sort: Sort,
  wanted: number,
): Record<string, number>[] {
  const leanings = told.map(({ analysis }) => analysis.leanings());
  const priors = leanings.map((each) => logistic(leaningTo(sort, each)));
  const mass = sum(priors) + 0.1;
  const meanOf = (measure: (candidate: Candidate) => number): number =>
    sum(told.map((candidate, at) => (priors[at] as number) * measure(candidate))) / mass;
  const subject = subjectWords({ content: query.question }, sort).filter(
    ({ terms }) => !terms.some((term) => query.asides.has(term)),
  );
  const meant = query.meaning && meaningOf(subject, query.meaning.vectors);
  const nearSubject = new Map(told.map((each) => [each, meant ? nearnessOf(each.analysis, meant, undefined).part : 0]));
  const meanNearSubject = meanOf((each) => nearSubject.get(each) as number);
  const pulls = told.map((each, at) => {
    const near = (each.nearness.part + (nearSubject.get(each) as number)) / 2;
    return (priors[at] as number) * Math.exp(PULL.near * near + PULL.cover * each.match.passage);
  });
  const allPull = sum(pulls) + 1e-9;
  const [toAnswer, toSort] = [nearnessToOthers(told, pulls), nearnessToOthers(told, priors)];
  const moneyInAnswer = sum(told.map(({ traits }, at) => (pulls[at] as number) * has(traits, Trait.money))) / allPull;

  // "Coffee" picks some of the expenses out, and "food", which none of them says, does not.
  const held = matcher.shares.map((_, place) => meanOf(({ match }) => Number(match.terms.includes(place))));
  const named = new Set(termsIn(subject).map((term) => matcher.placeOf(term)));
  const lacking = ({ match }: Candidate, weigh: (share: number, place: number) => number): number =>
    sum(
      matcher.shares.map((share, place) =>
        match.terms.includes(place) ? 0 : share * weigh(held[place] as number, place),
      ),
    );
  const meanNear = meanOf(({ nearness }) => nearness.part);
  const sure = sum(priors.map((prior) => prior ** 2));
  const talk = Math.log1p(sum(leanings.map((each) => logistic(leaningTo('salience', each)))));
  const crowd = Math.log1p(mass);

  const chats = Map.groupBy(told.keys(), (at) => chatOf((told[at] as Candidate).outline));
  const coverOfChat = new Map(
    [...chats].map(([chat, own]) => [chat, most(own.map((at) => (told[at] as Candidate).match.passage))]),
  );
  const massOfChat = new Map([...chats].map(([chat, own]) => [chat, sum(own.map((at) => priors[at] as number))]));
  const mostInChat = most(told.map(({ chat }) => chat.cover));
  const bestCover = most([...coverOfChat.values()]);

  return told.map((candidate, at) => {
    const { outline, analysis, match, nearness, traits, chat, wording } = candidate;
    const [own, prior] = [leanings[at] as number, priors[at] as number];
    const chatCover = coverOfChat.get(chatOf(outline)) as number;
    const ofBest = chatCover / (bestCover || 1);
    const otherMeasure = has(traits, Trait.number) * Math.abs(has(traits, Trait.money) - moneyInAnswer);
    const aboveOthers = 3 * (nearness.part - meanNear);
    const nearAnswer = 3 * (toAnswer[at] as number);
    const nearSort = 3 * (toSort[at] as number);
    return {
      bias: 1,
      wanted: Math.min(SUREST_WANT, wanted) / 2,
      ofSort: leaningTo(sort, own) / 2,
      prior,
      ...Object.fromEntries(LEANINGS.map((leaning) => [leaning, leaningTo(leaning, own) / 2])),
      number: has(traits, Trait.number),
      otherMeasure,
      otherMeasureInCrowd: otherMeasure * Math.max(0, crowd - 2),
      firstPerson: has(traits, Trait.firstPerson),
      lasts: nearness.lasting,
      onlyAsks: Number(!(traits & TELLS)),
      states: Number(statesAnything(outline)),
      tells: has(traits, Trait.told),
      answers: Number(questionBefore(candidate) !== undefined),
      rareWords: Math.log1p(wording.rarity),
      length: Math.log1p(Math.min(analysis.terms, SHORT_MESSAGE)),
      feedback: Math.sqrt(wording.feedback),
      long: Math.log(Math.max(1, analysis.terms / SHORT_MESSAGE)),
      outOfPeriod: Number(query.periods.length > 0 && !candidate.isOfPeriod),
      cover: 2 * match.passage,
      lacksCommon: 4 * lacking(candidate, (share) => share),
      lacksSubject:
        2 * lacking(candidate, (share, place) => (named.has(place) ? Math.max(0, Math.log(share * mass)) : 0)),
      hasMeaning: Number(meaning !== undefined),
      near: 3 * nearness.part,
      nearSubject: 3 * (nearSubject.get(candidate) as number),
      nearSubjectInCrowd: 1.5 * crowd * ((nearSubject.get(candidate) as number) - meanNearSubject),
      nearChat: 3 * chat.near,
      nearAnswer,
      nearSort,
      // Among many of a sort, only those on the turn's subject are meant.
      crowd,
      // Where a person tells much, one more remark on no shared subject is seldom a piece of the answer.
      talk,
      nearInTalk: talk * nearness.part,
      priorInTalk: (talk * prior) / 2,
      anySure: Math.min(MANY_SURE, sure) / MANY_SURE,
      nearInCrowd: (crowd * aboveOthers) / 2,
      nearAnswerInCrowd: (crowd * (nearAnswer - nearSort)) / 2,
      chatOfSort: Math.log1p((massOfChat.get(chatOf(outline)) as number) - prior),
      chatCover: 2 * chatCover,
      chatNamesIt: 2 * chatCover * ofBest ** 4,
      namesItBest: 2 * bestCover * logistic(20 * (ofBest - NEARLY_BEST)),
      chatHoldsAll: 2 * chat.cover * (chat.cover / (mostInChat || 1)) ** 4,
      namedElsewhere: crowd * bestCover * (1 - ofBest),
    };
  });
}
