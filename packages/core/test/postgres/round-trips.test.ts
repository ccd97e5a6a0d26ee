import { describe, expect, onTestFinished, test } from 'vitest';
import { newScope, user } from '../new-scope.ts';
import { startRelay } from '../servers/relay.ts';
import { usePostgres } from '../stores.ts';

const postgres = usePostgres('counting round trips to Postgres');
const now = '2026-06-01';
/** The assistant's words never count as a change of mind. */
const parcels = (count: number) =>
  Array.from({ length: count }, (_, n) =>
    user(`Parcel ${n} left the depot.`, { role: 'assistant', createdAt: '2026-04-01' }),
  );

async function countingScope() {
  const relay = await startRelay(postgres.server.freshUrl());
  onTestFinished(() => relay.stop());
  const ada = newScope({ database: relay.url });
  await ada.count();
  const tripsOf = async (call: () => Promise<unknown>) => {
    const before = relay.roundTrips;
    await call();
    expect(relay.roundTrips).toBeGreaterThan(before);
    return relay.roundTrips - before;
  };
  return { ada, tripsOf };
}

describe.runIf(postgres.found)('round trips', () => {
  test('a recall takes eight at most, whatever the size of the history and the budget', async () => {
    const { ada, tripsOf } = await countingScope();
    for (const more of [100, 2000]) {
      await ada.remember(parcels(more));
      await ada.remember(parcels(1));
      for (const budget of [100, 20_000]) {
        expect(
          await tripsOf(() => ada.recall('Which town is the parcel depot in?', { budget, now })),
        ).toBeLessThanOrEqual(8);
        // Gathering a whole answer adds four.
        expect(await tripsOf(() => ada.recall('What is left on my list?', { budget, now }))).toBeLessThanOrEqual(12);
      }
    }
  });

  test('where, exclude and a date in the question add one each', async () => {
    const { ada, tripsOf } = await countingScope();
    await ada.remember(parcels(100));
    await ada.remember(parcels(1));
    const options = { now, where: { since: '2026-01-01' }, exclude: ['shown'] };
    expect(await tripsOf(() => ada.recall('Which parcel left on 1 April 2026?', options))).toBeLessThanOrEqual(11);
  });

  test('a fact that changed adds three at most, however often it changed', async () => {
    const { ada, tripsOf } = await countingScope();
    await ada.remember(parcels(100));
    const cities = ['Oslo', 'Lima', 'Kyoto', 'Cairo', 'Paris', 'Berlin', 'Madrid', 'Dublin', 'Vienna', 'Prague'];
    for (const [year, city] of cities.entries()) {
      await ada.remember(user(`I live in ${city}.`, { id: city, sessionId: city, createdAt: `${2010 + year}-01-01` }));
    }
    expect((await ada.get('Oslo'))?.statements[0]?.replacedBy).toBeDefined();
    expect(await tripsOf(() => ada.recall('Oslo', { now }))).toBeLessThanOrEqual(11);
  });

  test('a thousand messages are stored in about as few as one', async () => {
    const { ada, tripsOf } = await countingScope();
    const said = (count: number) =>
      Array.from({ length: count }, (_, n) => user(`I prefer gate ${n}.`, { id: `${count} ${n}` }));
    expect(await tripsOf(() => ada.remember(said(1)))).toBeLessThanOrEqual(12);
    expect(await tripsOf(() => ada.remember(said(1000)))).toBeLessThanOrEqual(24);
  });
});
