import { DAY_MS } from '../../../../packages/core/src/base/calendar.ts';
import { isTopical } from '../../../../packages/core/src/text/topical.ts';
import { wordsOf } from '../../../../packages/core/src/text/words.ts';
import { readExamples } from '../classifier/examples.ts';
import type { ChatTurn } from '../datasets/chats.ts';
import type { HistoryMessage } from '../datasets/history.ts';
import { personOf, type Story } from '../harm/stories.ts';
import { messagesOf } from '../turns/played.ts';
import { FOLDS } from '../weights/intent/examples.ts';
import type { Ask, Situation } from '../weights/situations.ts';

const SMALL_TALK = 'Small talk';

const MEMORIES = 40;
/** How many chats each of them holds, in turn. */
const SIZES = [3, 8, 20, 50];
const SEARCHES_A_MEMORY = 20;
const FRAMES = ['%', 'What did we say about %?', '%?', 'Remind me about %', 'Did I ever mention %?'];
const FIRST_DAY = Date.UTC(2026, 0, 1);

/**
 * Memories of small talk alone. They are asked `others`' questions, for which they hold nothing, and for some of their
 * own messages, since what is idle to one turn is the answer to another.
 */
export function ofSmallTalk(idle: readonly ChatTurn[][], others: readonly Ask[]): Situation[] {
  const answers = readExamples().filter(({ voice, kind }) => voice === 'answer' && kind !== 'chatter');
  let next = 0;
  return Array.from({ length: MEMORIES }, (_, place) => {
    const isOwn = (_: unknown, at: number): boolean => at % MEMORIES === place;
    const messages = Array.from({ length: SIZES[place % SIZES.length] as number }, (_, day) =>
      messagesOf({ id: `chat ${day}`, at: FIRST_DAY + day * DAY_MS, turns: idle[next++ % idle.length] ?? [] }),
    )
      .flat()
      .filter(({ content }) => content.trim() !== '');
    const now = (messages.at(-1)?.createdAt ?? 0) + 9 * DAY_MS;
    const common = { now, chat: [], isNeeded: true, weight: 1 };
    const asks: Ask[] = [
      ...others
        .filter(isOwn)
        .map((ask) => ({ ...ask, dataset: SMALL_TALK, now, known: messages.length, evidence: [] })),
      ...searchesOf(messages).map((ask) => ({ ...ask, ...common, dataset: 'Its own words', known: messages.length })),
    ];
    for (const [at, { exchange: [question, answer] = ['', ''] }] of answers.filter(isOwn).entries()) {
      const said = { sessionId: `answer ${at}`, createdAt: now - DAY_MS + at };
      messages.push(
        { ...said, id: `question ${at}`, role: 'assistant', content: question },
        { ...said, id: `answer ${at}`, role: 'user', content: answer },
      );
      const text = question.replace(/\byour\b/gi, 'my').replace(/\byou\b/gi, 'I');
      asks.push({ ...common, dataset: 'Bare answers', text, known: messages.length, evidence: [`answer ${at}`] });
    }
    return { id: `small talk ${place}`, fold: place % FOLDS, messages, asks };
  });
}

/** Short everyday requests, each in a memory of small talk and the few things that its story tells. */
export function ofStories(stories: readonly Story[], idle: readonly ChatTurn[][]): Situation[] {
  return stories.map((story, place) => {
    const { chats } = personOf(story, idle, place);
    const { asked = [], told = [] } = Object.groupBy(chats, ({ id }) => (id.startsWith('ask') ? 'asked' : 'told'));
    const messages = told.flatMap(messagesOf).filter(({ content }) => content.trim() !== '');
    const now = asked.at(-1)?.at ?? 0;
    const asks = story.asks.map(({ text, needs = [] }): Ask => {
      const needed = messages.filter(({ content }) => needs.some((need) => content.includes(need)));
      const evidence = needed.map(({ id }) => id);
      return { dataset: 'Stories', text, now, chat: [], known: messages.length, evidence, isNeeded: true, weight: 1 };
    });
    return { id: `story ${place}`, fold: place % FOLDS, messages, asks };
  });
}

/** Whether the message with this id is known to hold nothing for the turn. */
export const isIdleFor = ({ dataset }: Ask, id: string): boolean => dataset === SMALL_TALK || id.startsWith('idle');

/** Each asks for a message by one to three of its rarest words. */
function searchesOf(messages: readonly HistoryMessage[]): Pick<Ask, 'text' | 'evidence'>[] {
  const worded = messages.map(({ id, content }) => {
    const words = wordsOf(content).filter(isTopical);
    return { id, words: [...new Set(words.map(({ start, end }) => content.slice(start, end)))] };
  });
  const holders = Map.groupBy(
    worded.flatMap(({ words }) => words),
    (word) => word.toLowerCase(),
  );
  const timesSaid = (word: string): number => holders.get(word.toLowerCase())?.length ?? 0;
  // Odd, so that the speakers take turns.
  const step = Math.floor(worded.length / SEARCHES_A_MEMORY) | 1;
  return worded
    .filter(({ words }, at) => at % step === 0 && words.length > 0)
    .map(({ id, words }, at) => {
      const rarest = words.toSorted((a, b) => timesSaid(a) - timesSaid(b)).slice(0, 1 + (at % 3));
      const subject = words.filter((word) => rarest.includes(word)).join(' ');
      return { text: (FRAMES[at % FRAMES.length] as string).replace('%', subject), evidence: [id] };
    });
}
