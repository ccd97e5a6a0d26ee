import type { ChatLine } from '@verbatim-memory/core';
import type { Person } from '../datasets/chats.ts';
import { type Dataset, endOf, type HistoryMessage, TURN_INTERVAL_MS } from '../datasets/history.ts';
import { type ChatSets, peopleWithPreferences } from '../datasets/people.ts';
import { FOLDS, labelOf } from './intent/examples.ts';
import type { ChatTurn } from './self-contained.ts';

/** One turn or question, put to a memory. */
export interface Ask {
  dataset: string;
  text: string;
  now: number;
  chat: ChatLine[];
  /** How many of the memory's messages were said before its chat. */
  known: number;
  /** The ids of the messages that it needs, where the data set says. */
  evidence: string[];
  /** Whether memory helps with it, and how much that label counts when the need is fitted. */
  isNeeded: boolean;
  weight: number;
}

/** A memory, with all that is asked of it. */
export interface Situation {
  id: string;
  fold: number;
  messages: HistoryMessage[];
  asks: Ask[];
}

const PEOPLE_WITH_PREFERENCES = 40;
/** How many of a history's messages a new user's memory is given, beside the ones that are needed. */
const SMALL_SIZES = [0, 2, 6, 20];
/** A request for advice, or a chat's opening, may be helped by memory though no label says so. */
const DOUBTFUL = 0.3;

export function fromQuestions({ name, histories }: Dataset): Situation[] {
  const count = histories.reduce((sum, { questions }) => sum + questions.length, 0);
  return histories.map((history, place) => {
    const { id, messages, questions } = history;
    const common = { dataset: name, now: endOf(history), chat: [], known: messages.length, isNeeded: true };
    const asks = questions.map(({ text, evidence }) => ({ ...common, text, evidence, weight: 200 / count }));
    return { id: `${name} ${id}`, fold: place % FOLDS, messages, asks };
  });
}

type Labeller = (
  turn: { user: string; needs: string[] },
  index: number,
) => Pick<Ask, 'isNeeded' | 'weight'> | undefined;

function fromChats(dataset: string, people: readonly Person[], label: Labeller): Situation[] {
  return people.map(({ id, chats }, place) => {
    const messages: HistoryMessage[] = [];
    const asks: Ask[] = [];
    for (const chat of chats) {
      const known = messages.length;
      for (const [index, turn] of chat.turns.entries()) {
        const now = chat.at + 2 * index * TURN_INTERVAL_MS;
        const labels = known > 0 ? label(turn, index) : undefined;
        const evidence = turn.needs.flatMap((need) => messages.find(({ content }) => content.includes(need))?.id ?? []);
        if (labels)
          asks.push({
            dataset,
            text: turn.user,
            now,
            chat: messages.slice(known).slice(-2),
            known,
            evidence,
            ...labels,
          });
        for (const [role, content] of [
          ['user', turn.user],
          ['assistant', turn.reply],
        ] as const) {
          if (content.trim() === '') continue;
          const createdAt = now + Number(role === 'assistant') * TURN_INTERVAL_MS;
          messages.push({ id: `m${messages.length}`, role, content, createdAt, sessionId: chat.id });
        }
      }
    }
    return { id: `${dataset} ${id}`, fold: place % FOLDS, messages, asks };
  });
}

export function fromProjects({ projects }: ChatSets): Situation[] {
  return fromChats('RealMem', projects, ({ user, needs }, index) => {
    if (needs.length > 0) return { isNeeded: true, weight: 0.5 };
    // Every third is enough of these.
    return user.length % 3 === 0 ? { isNeeded: false, weight: index === 0 ? DOUBTFUL : 1 } : undefined;
  });
}

export function fromPreferences(sets: ChatSets): Situation[] {
  const people = peopleWithPreferences(sets, PEOPLE_WITH_PREFERENCES);
  return fromChats('PrefEval', people, ({ needs }) => (needs.length > 0 ? { isNeeded: true, weight: 1 } : undefined));
}

export function fromCoding(people: readonly Person[]): Situation[] {
  return fromChats('Coding', people, ({ user }) => {
    const label = labelOf(user);
    return label === undefined ? undefined : { isNeeded: label !== 'none', weight: 0.4 };
  });
}

/** Each memory that has something needed in it, cut down to a new user's: what is needed, and a few other messages. */
export function asSmallMemories(situations: readonly Situation[]): Situation[] {
  return situations.flatMap(({ id, fold, messages, asks }, place) => {
    const ask = asks[place % asks.length];
    if (!ask) return [];
    const size = SMALL_SIZES[place % SMALL_SIZES.length] ?? 0;
    const others = messages.slice(0, ask.known).filter(({ role }) => role === 'user');
    const step = Math.ceil(others.length / size);
    const kept = messages.filter(
      (each) => ask.evidence.includes(each.id) || (size > 0 && others.indexOf(each) % step === 0),
    );
    const small = { ...ask, dataset: 'Small memories', known: kept.length, evidence: [], weight: 1 };
    return { id: `small ${id}`, fold, messages: kept, asks: [small] };
  });
}

/** Deals other people's turns out among these memories, which hold nothing for them. */
export function addStrangers(situations: readonly Situation[], turns: readonly ChatTurn[], dataset: string): void {
  for (const [place, { text, label, chat }] of turns.entries()) {
    const { messages, asks } = situations[place % situations.length] as Situation;
    const now = messages.at(-1)?.createdAt ?? 0;
    const weight = label === 'none' ? 0.5 : DOUBTFUL / 2;
    asks.push({ dataset, text, now, chat, known: messages.length, evidence: [], isNeeded: false, weight });
  }
}

/** Puts to each memory a question that was meant for the next, so that its wording asks for what is not there. */
export function addUnanswerable(situations: readonly Situation[], dataset: string): void {
  const questions = situations.map(({ asks }) => asks[0]);
  for (const [place, { messages, asks }] of situations.entries()) {
    const question = questions[(place + 1) % questions.length];
    if (question) asks.push({ ...question, dataset, known: messages.length, evidence: [], isNeeded: false, weight: 1 });
  }
}
