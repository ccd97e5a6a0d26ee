import { median, mediansInTurn, time } from '../measure/timing.ts';
import { ownWordOf, spreadOver } from '../speed/corpus.ts';
import type { Arena, Row } from './arena.ts';

const ROUNDS = 15;
/** No peer has a profile or a brief. The nearest thing is a search for what they hold. */
const OPENINGS = [
  { call: 'Profile', method: 'profile', query: 'my name, family, home, job, allergies and what I prefer' },
  { call: 'Brief', method: 'brief', query: 'what we decided, prefer, plan and are working on in the project' },
] as const;

/** Each call follows a write, as when a chat opens, so that nothing is answered from the last call's work. */
export async function openingRows({ corpus, ours, stores, nextExchange }: Arena): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { call, method, query } of OPENINGS) {
    const sides = stores.map((store) => ({ store, times: [] as number[] }));
    for (let round = 0; round < ROUNDS; round++) {
      const exchange = corpus.messages(2 * nextExchange(), 2);
      for (const { store, times } of sides) {
        await store.add(exchange);
        times.push(await time(() => (store === ours ? ours.scope[method]() : store.search(query))));
      }
    }
    rows.push({ call, times: sides.map(({ times }) => median(times)) });
  }
  return rows;
}

export async function forgetRows({ size, stores }: Arena): Promise<Row[]> {
  const places = spreadOver(size, 2 * ROUNDS);
  const [forIds = [], forWords = []] = [0, 1].map((half) => places.filter((_, index) => index % 2 === half));
  const byId = await mediansInTurn(stores, forIds, (store, place) => store.delete(place));
  const byWord = await mediansInTurn(stores, forWords.map(ownWordOf), async (store, word) => {
    if ((await store.deleteByWord(word)) === 0) throw new Error(`${store.name} found no message with "${word}".`);
  });
  return [
    { call: 'Forget one id', times: byId },
    { call: 'Forget by a rare word', times: byWord },
  ];
}
