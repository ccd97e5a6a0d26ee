import { addTimes, type FeatureGroup } from '../../base/network.ts';
import { leaningTo } from '../../search/leanings.ts';
import { Trait } from '../../text/english/traits.ts';
import { MEANING_LENGTH } from '../../text/meaning.ts';
import { DIMENSIONS } from '../../text/word-vectors/word-vectors.ts';
import { type Candidate, chatOf } from '../candidates/candidate.ts';
import { has } from '../signals/signal.ts';

/** The log of the odds from which a message may say that something is over. */
const MAY_END = -2.5;
/** The least rarity of the words that it must share with what it ends, and the least share of its own words' rarity. */
const [LEAST_SHARED, LEAST_SHARE] = [2, 0.2];
/** How many of the likeliest members each message is compared with by meaning. */
const LIKELIEST = 12;
/** These features are also taken of the answer as a whole: if none of it meets the turn, it answers another. */
const OF_THE_ANSWER = ['ofSort', 'near', 'nearSubject', 'cover'];

/** How the messages that may belong in a whole answer stand to each other. Each is known by its place among them. */
export class Company {
  readonly #told: readonly Candidate[];
  readonly #meanings: (ArrayLike<number> | undefined)[];
  /** For each message, those of its terms that tell it from most others, each with all that hold it. */
  readonly #terms: { rarity: number; holders: number[] }[][];
  /** For each, the earlier ones that it may finish, change or drop. Nothing is marked on such a guess. */
  readonly mayEnd: number[][];

  constructor(told: readonly Candidate[]) {
    this.#told = told;
    this.#meanings = told.map(({ analysis }) => (analysis.parts > 0 ? analysis.meaning(0) : undefined));
    const byTerm = new Map<number, { rarity: number; holders: number[] }>();
    const all = told.map(({ analysis }, at) =>
      Array.from(analysis.firstTerms(), (term) => {
        const known = byTerm.get(term) ?? { rarity: 0, holders: [] };
        if (known.holders.push(at) === 1) byTerm.set(term, known);
        return known;
      }),
    );
    for (const term of byTerm.values()) term.rarity = Math.log(told.length / term.holders.length) - 1;
    this.#terms = all.map((terms) => terms.filter(({ rarity }) => rarity > 0));
    this.mayEnd = told.map(({ analysis }, at) =>
      leaningTo('over', analysis.leanings()) >= MAY_END ? this.#earlierAlike(at) : [],
    );
  }

  #earlierAlike(own: number): number[] {
    const timeOf = (at: number): number => (this.#told[at] as Candidate).outline.createdAt;
    const shared = new Map<number, number>();
    for (const { rarity, holders } of this.#terms[own] ?? [])
      for (const at of holders) shared.set(at, (shared.get(at) ?? 0) + rarity);
    const least = Math.max(LEAST_SHARED, LEAST_SHARE * (shared.get(own) ?? 0));
    return [...shared].flatMap(([at, weight]) => (weight >= least && timeOf(at) < timeOf(own) ? at : []));
  }

  /** How each message stands to the others, were these their chances of belonging. `own` are their own features. */
  featuresGiven(chances: readonly number[], own: readonly FeatureGroup[]): FeatureGroup[] {
    const told = this.#told;
    const chanceOf = (at: number): number => chances[at] as number;
    const totalOf = (places: Iterable<number>): number => [...places].reduce((sum, at) => sum + chanceOf(at), 0);
    const mostOf = (places: readonly number[]): number => places.reduce((most, at) => Math.max(most, chanceOf(at)), 0);
    const pieces = totalOf(told.keys()) + 0.01;
    const meanOf = (name: string): number =>
      own.reduce((sum, features, at) => sum + chanceOf(at) * Number(features[name]), 0) / pieces;
    const [money, numbers] = [meanOf('money'), meanOf('number')];
    const ofAnswer = Object.fromEntries(OF_THE_ANSWER.map((name) => [name, meanOf(name)]));
    const likeliest = [...told.keys()].sort((a, b) => chanceOf(b) - chanceOf(a)).slice(0, LIKELIEST);
    const best = mostOf(likeliest);
    const centre = this.#centreOf(chances);
    const chats = Map.groupBy(told.keys(), (at) => chatOf((told[at] as Candidate).outline));
    const totals = new Map(
      [...chats.values(), ...new Set(this.#terms.flat().map(({ holders }) => holders))].map((places) => [
        places,
        totalOf(places),
      ]),
    );
    const ofOthers = (places: number[], own: number): number => Math.max(0, (totals.get(places) ?? 0) - chanceOf(own));
    const endedBy = new Float64Array(told.length);
    for (const [at, ended] of this.mayEnd.entries())
      for (const each of ended) endedBy[each] = Math.max(endedBy[each] as number, chanceOf(at));

    return told.map(({ traits, outline }, at) => {
      // For each of its words, how far the others that hold it belong.
      let [rarities, votes, bestVote, worstVote] = [1, 0, 0, 0];
      for (const { rarity, holders } of this.#terms[at] ?? []) {
        const vote = ofOthers(holders, at) / (holders.length - 0.5);
        if (holders.length > 1) rarities += rarity;
        votes += rarity * vote;
        bestVote = Math.max(bestVote, rarity * vote);
        worstVote = Math.max(worstVote, Math.log(holders.length) * (1 - vote) ** 8);
      }
      const likeness = likeliest.map((other) => (other === at ? 0 : chanceOf(other) * this.#cosine(at, other)));
      const chat = chats.get(chatOf(outline)) ?? [];
      return {
        ...ofAnswer,
        chance: 2 * chanceOf(at),
        odds: Math.log((chanceOf(at) + 0.003) / (1.003 - chanceOf(at))) / 3,
        best,
        pieces: Math.log1p(pieces) / 2,
        likelyShare: (4 * pieces) / (told.length + 10),
        nearAnswer: 3 * this.#nearnessTo(centre, at, chanceOf(at)),
        nearMember: 2 * Math.max(0, ...likeness),
        vote: (3 * votes) / rarities,
        bestVote: bestVote / 2,
        worstVote: worstVote / 2,
        otherMeasure: has(traits, Trait.number) * Math.abs(has(traits, Trait.money) - money),
        lacksNumber: (1 - has(traits, Trait.number)) * numbers,
        chat: Math.log1p(ofOthers(chat, at)),
        ends: 2 * mostOf(this.mayEnd[at] ?? []),
        isEnded: endedBy[at] as number,
      };
    });
  }

  #cosine(a: number, b: number): number {
    const [one, other] = [this.#meanings[a], this.#meanings[b]];
    let dot = 0;
    for (let i = 0; one && other && i < DIMENSIONS; i++) dot += (one[i] as number) * (other[i] as number);
    return dot / MEANING_LENGTH ** 2;
  }

  #centreOf(weights: readonly number[]): Float64Array {
    const centre = new Float64Array(DIMENSIONS);
    for (const [at, meaning] of this.#meanings.entries()) if (meaning) addTimes(centre, meaning, weights[at] as number);
    return centre;
  }

  /** A message's cosine with the centre of all but itself. It is 0 where there is no vector. */
  #nearnessTo(centre: Float64Array, at: number, weight: number): number {
    const meaning = this.#meanings[at];
    let [dot, squares] = [0, 1e-9];
    for (let i = 0; meaning && i < DIMENSIONS; i++) {
      const others = (centre[i] as number) - weight * (meaning[i] as number);
      dot += others * (meaning[i] as number);
      squares += others * others;
    }
    return dot / MEANING_LENGTH / Math.sqrt(squares);
  }
}
