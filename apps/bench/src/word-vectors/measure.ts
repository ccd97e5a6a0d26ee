import { countTokens } from 'gpt-tokenizer';
import { sentencesOf } from '../../../../packages/core/src/text/sentences.ts';
import { DIMENSIONS, readTable } from '../../../../packages/core/src/text/word-vectors/word-vectors.ts';
import type { Person } from '../datasets/chats.ts';
import { mean } from '../datasets/evidence.ts';
import { dot } from '../weights/softmax.ts';
import { addScaled, unit, type Vector } from './algebra.ts';
import { wordsOf } from './vocabulary.ts';

export const BUDGETS: readonly number[] = [150, 300, 600];
const FIRST_PERSON = new Set(['i', "i'm", "i've", "i'd", "i'll", 'me', 'my']);

/** One person's statements, and the requests that each need one of them. */
export interface Trial {
  statements: string[];
  requests: { text: string; needs: string }[];
}

export function trialFor({ chats }: Person): Trial {
  const turns = chats.flatMap((chat) => chat.turns);
  const requests = turns.flatMap(({ user, needs }) => needs.map((need) => ({ text: user, needs: need })));
  const told = turns
    .filter(({ needs }) => needs.length === 0)
    .flatMap(({ user }) => sentencesOf(user).map(({ start, end }) => user.slice(start, end)))
    .filter((sentence) => !sentence.endsWith('?') && wordsOf(sentence).some((word) => FIRST_PERSON.has(word)));
  return { statements: [...new Set([...told, ...requests.map(({ needs }) => needs)])], requests };
}

/** Reads the table as core does, so that rounding is part of what is measured. */
export function tableEmbedder(table: string): (texts: readonly string[]) => Vector[] {
  const { vectorOf } = readTable(table);
  const known = new Map<string, Vector>();
  return (texts) =>
    texts.map((text) => {
      const sum = new Float32Array(DIMENSIONS);
      for (const word of wordsOf(text)) {
        const vector = known.get(word) ?? Float32Array.from(vectorOf(word) ?? new Int16Array(DIMENSIONS));
        known.set(word, vector);
        addScaled(sum, vector, 1);
      }
      return unit(sum);
    });
}

/** For each budget, the share of requests whose statement fits in it when the nearest come first. */
export async function sharesMet(
  trials: readonly Trial[],
  embed: (texts: readonly string[]) => Vector[] | Promise<Vector[]>,
): Promise<number[]> {
  const costs: number[] = [];
  for (const { statements, requests } of trials) {
    const vectors = await embed(statements);
    const tokens = statements.map((statement) => countTokens(statement));
    const asked = await embed(requests.map(({ text }) => text));
    for (const [place, { needs }] of requests.entries()) {
      const cosines = vectors.map((vector) => dot(vector, asked[place] ?? []));
      const needed = cosines[statements.indexOf(needs)] ?? 0;
      const nearer = tokens.filter((_, other) => (cosines[other] ?? 0) >= needed);
      costs.push(nearer.reduce((sum, count) => sum + count, 0));
    }
  }
  return BUDGETS.map((budget) => mean(costs.map((cost) => Number(cost <= budget))));
}
