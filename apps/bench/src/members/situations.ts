import type { Sort } from '../../../../packages/core/src/statements/classifier/kinds.ts';
import { type Chat, type ChatTurn, DAY_MS, type Person } from '../datasets/chats.ts';
import { type Dataset, endOf, type HistoryMessage } from '../datasets/history.ts';
import type { Life } from '../datasets/memora-lives.ts';
import { personOf, type Story } from '../harm/stories.ts';
import { messagesOf } from '../turns/played.ts';

export interface MemberAsk {
  text: string;
  now: number;
  /** What it is known to want. */
  sort?: Sort | undefined;
  /** How far a message belongs in the answer, from 0 to 1. `undefined` where that is not known. */
  belongs(message: HistoryMessage): number | undefined;
}

/** A memory, oldest first, and the turns that are put to it. Each sees what was said before its `now`. */
export interface MemberSituation {
  dataset: string;
  /** All that is made of one person's words is held out together. */
  person: number;
  messages: HistoryMessage[];
  asks: MemberAsk[];
}

/** Each quarter's questions are also put after this many days, since most memories are younger. */
const EARLIER_DAYS = [8, 30];
/** What the reason for a taste is worth beside the taste. */
const REASON = 0.15;
const IDLE_PEOPLE = 30;

export function fromLives(lives: readonly Life[]): MemberSituation[] {
  return lives.map(({ messages, told, asks }, person) => {
    const toldById = new Map(told.map((each) => [each.id, each]));
    const start = messages[0]?.createdAt ?? 0;
    const put = asks.flatMap(({ text, at, isOn }) => {
      const belongs = ({ id }: HistoryMessage): number | undefined => {
        const own = toldById.get(id);
        const isOnSubject = own ? isOn(own.session) : false;
        return isOnSubject === undefined ? undefined : Number(isOnSubject) * (own?.isMain ? 1 : REASON);
      };
      return [...EARLIER_DAYS.map((days) => start + days * DAY_MS - 1), at].map((now) => ({ text, now, belongs }));
    });
    return { dataset: 'Memora', person, messages, asks: put };
  });
}

const SORT_OF_STORY: Record<string, Sort> = { total: 'amounts', list: 'tasks', revised: 'document', tastes: 'tastes' };

function situationOf(dataset: string, person: number, { kind, asks }: Story, { chats }: Person): MemberSituation {
  const { asked = [], told = [] } = Object.groupBy(chats, ({ id }) => (id.startsWith('ask') ? 'asked' : 'told'));
  return {
    dataset,
    person,
    messages: told.flatMap(messagesOf).sort((a, b) => a.createdAt - b.createdAt),
    asks: asks.map(({ text, needs = [], onlyWith = [] }, at) => ({
      text,
      now: asked[at]?.at ?? 0,
      sort: SORT_OF_STORY[kind],
      belongs: ({ content }) => Number([...needs, ...onlyWith.flat()].some((piece) => content.includes(piece))),
    })),
  };
}

/** How many other people's stories crowd a memory. */
const [OTHER_STORIES, OTHER_LIVES] = [3, 30];
/** The request comes from one of the next few stories, so that each pair of sorts meets. */
const STRANGERS = 3;

function chatsOfOthers(stories: readonly Story[], place: number, count: number): Chat[] {
  return Array.from({ length: count }, (_, n) =>
    personOf(stories[(place + 5 * n + 3) % stories.length] as Story, [], 0)
      .chats.filter(({ id }) => id.startsWith('told'))
      .map((chat) => ({ ...chat, id: `other ${n} ${chat.id}`, at: chat.at - n - 1 })),
  ).flat();
}

/**
 * Each story among small talk, and again among the chats of other stories, which tell of other things of the same sorts,
 * or of `lives`, which are full of personal remarks of other sorts.
 * The first is also put a stranger's request for another sort, for which it has nothing.
 */
export function fromStories(
  stories: readonly Story[],
  idle: readonly ChatTurn[][],
  lives: readonly Story[],
): MemberSituation[] {
  return stories.flatMap((story, place) => {
    // Every third is a new user's, with no small talk.
    const own = personOf(story, place % 3 === 0 ? [] : idle, place);
    const [source, count] = place % 2 === 0 ? [stories, OTHER_STORIES] : [lives, OTHER_LIVES];
    const crowded = { ...own, chats: [...own.chats, ...chatsOfOthers(source, place, count)] };
    const alone = situationOf('Stories', place, story, own);
    const stranger = [...stories.slice(place), ...stories].filter(({ kind }) => kind !== story.kind)[place % STRANGERS];
    const now = alone.asks[0]?.now ?? 0;
    for (const { text } of stranger?.asks ?? []) alone.asks.push({ text, now, belongs: () => 0 });
    return [alone, situationOf('Stories, crowded', place, story, crowded)];
  });
}

/** Ordinary requests, which need one fact or none, each among a few other people's facts, and again among small talk. */
export function fromOrdinary(stories: readonly Story[], idle: readonly ChatTurn[][]): MemberSituation[] {
  return stories.flatMap((story, place) => {
    const own = personOf(story, [], place);
    const chats = [...own.chats, ...chatsOfOthers(stories, place, place % OTHER_LIVES)];
    return [
      situationOf('Ordinary', place, story, { ...own, chats }),
      situationOf('Ordinary, among small talk', place, story, personOf(story, idle, place)),
    ];
  });
}

/** A request that one stated preference bears on, in a memory that is full of other plans and tastes. */
export function fromPreferences(people: readonly Person[]): MemberSituation[] {
  return people.map(({ chats }, person) => {
    const { asked = [], told = [] } = Object.groupBy(chats, ({ turns }) => (turns[0]?.needs.length ? 'asked' : 'told'));
    const asks = asked.flatMap(({ turns, at }) =>
      turns.map(
        ({ user, needs }): MemberAsk => ({
          text: user,
          now: at,
          belongs: ({ content }) => Number(needs.some((need) => content.includes(need))),
        }),
      ),
    );
    return { dataset: 'PrefEval', person, messages: told.flatMap(messagesOf), asks };
  });
}

/** Other people's turns, put to long histories that have nothing for them. */
export function fromStrangers(people: readonly Person[], turns: readonly string[]): MemberSituation[] {
  return people.map(({ chats }, person) => {
    const now = (chats.at(-1)?.at ?? 0) + DAY_MS;
    const asks = turns
      .filter((_, at) => at % people.length === person)
      .map((text) => ({ text, now, belongs: () => 0 }));
    return { dataset: 'Strangers', person, messages: chats.flatMap(messagesOf), asks };
  });
}

/** The same turns, put to memories of nothing but small talk, in which something always seems the likeliest. */
export function fromSmallTalk(idle: readonly ChatTurn[][], turns: readonly string[]): MemberSituation[] {
  const people = Array.from({ length: IDLE_PEOPLE }, (_, place) => ({
    id: `idle ${place}`,
    chats: idle
      .filter((_, at) => at % IDLE_PEOPLE === place)
      .slice(0, 2 + place)
      .map((own, day) => ({ id: `idle ${day}`, at: Date.UTC(2026, 0, 1 + day), turns: own })),
  }));
  return fromStrangers(people, turns).map((situation) => ({ ...situation, dataset: 'Small talk' }));
}

/** Direct questions, many of which sound like a request for a list. Only what their sets cite belongs. */
export function fromQuestions({ name, histories }: Dataset): MemberSituation[] {
  return histories.map((history, person) => ({
    dataset: name,
    person,
    messages: history.messages.filter(({ content }) => content.trim() !== ''),
    asks: history.questions.map(({ text, evidence }) => ({
      text,
      now: endOf(history) + 1,
      belongs: ({ id }) => Number(evidence.includes(id)),
    })),
  }));
}
