import { type Embedder, openMemory } from '@verbatim-memory/core';
import { mean, type Shown } from '../datasets/evidence.ts';
import type { Life, LifeAsk, Told } from '../datasets/memora-lives.ts';
import { figure, percent } from '../measure/table.ts';
import { peerRetriever } from '../peers/retriever.ts';
import { topK } from '../semantic/top-k.ts';

const BUDGET = 2000;
const MESSAGES_A_CALL = 5000;

/** What one question was given. */
export interface Answered {
  ask: LifeAsk;
  shown: readonly Shown[];
  tokens: number;
  /** The ids of the messages that tell anything at all. */
  telling: ReadonlySet<string>;
}

type Answer = (ask: LifeAsk) => Promise<Pick<Answered, 'shown' | 'tokens'>>;

async function answerAll({ asks, told }: Life, answer: Answer): Promise<Answered[]> {
  const telling = new Set(told.map(({ id }) => id));
  const answered: Answered[] = [];
  for (const ask of asks.filter(({ evidence }) => evidence.length > 0))
    answered.push({ ask, telling, ...(await answer(ask)) });
  return answered;
}

/** One `strict` block for each question, and then all the blocks that an agent gets by following the cursor. */
export async function answerByRecall(life: Life): Promise<{ first: Answered[]; paged: Answered[] }> {
  const memory = openMemory({ database: ':memory:', budget: BUDGET });
  const scope = memory.scope({ userId: life.id });
  for (let at = 0; at < life.messages.length; at += MESSAGES_A_CALL)
    await scope.remember(life.messages.slice(at, at + MESSAGES_A_CALL));
  const read =
    (isPaged: boolean): Answer =>
    async ({ text, at }) => {
      const all = { shown: [] as Shown[], tokens: 0 };
      let cursor: string | undefined;
      do {
        const { messages, tokens, leftOut } = await scope.recall(text, { now: at, strict: true, cursor });
        all.shown.push(...messages);
        all.tokens += tokens;
        cursor = leftOut?.cursor;
      } while (isPaged && cursor);
      return all;
    };
  const answers = { first: await answerAll(life, read(false)), paged: await answerAll(life, read(true)) };
  await memory.close();
  return answers;
}

/** It is given only the user's messages, which spares it the assistant's echoes. */
export async function answerByTopK(life: Life, embedder: Embedder): Promise<Answered[]> {
  const messages = life.messages.filter(({ role }) => role === 'user');
  const retrieve = await peerRetriever(topK(embedder), { id: life.id, messages, questions: [] });
  return answerAll(life, async ({ text }) => ({ shown: await retrieve(text, BUDGET), tokens: BUDGET }));
}

/** An amount is shown if its number is. Of any other message, some clause must be. */
function isShown({ id, content }: Told, { ask, shown }: Answered): boolean {
  const numbers = ask.sort === 'amounts' ? (content.match(/\d[\d,.]*\d/g) ?? []) : [];
  return shown.some((each) => each.id === id && numbers.slice(0, 1).every((number) => each.excerpt.includes(number)));
}

export const COLUMNS = ['Totals possible, %', 'Lists, %', 'Documents, %', 'Tastes, %', 'Idle lines, %', 'Tokens'];

/** A total needs every amount. The other three are the share of the evidence that is shown. */
export function figuresOf(answered: readonly Answered[]): string[] {
  const shares = (...sorts: LifeAsk['sort'][]): number[] =>
    answered
      .filter(({ ask }) => sorts.includes(ask.sort))
      .map((each) => mean(each.ask.evidence.map((told) => Number(isShown(told, each)))));
  const idle = answered.flatMap(({ shown, telling }) => shown.map(({ id }) => Number(!telling.has(id))));
  const columns = [
    shares('amounts').map(Math.floor),
    shares('tasks', 'appointments'),
    shares('document'),
    shares('tastes'),
    idle,
  ];
  return [...columns.map((column) => percent(mean(column))), figure(mean(answered.map(({ tokens }) => tokens)))];
}
