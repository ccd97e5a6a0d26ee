import { Refusal } from '../../../server/http/refusal.ts';
import { userRoute } from '../../../server/http/route.ts';
import { IdClashes } from '../../../server/importing/id-clashes.ts';
import { findLoaded, messagesOf } from '../../../server/samples/sample.ts';

export const POST = userRoute(async ({ plainMemory, account }) => {
  const { sample } = account;
  if (!sample) throw new Refusal(403, 'This is a real memory, so the invented history is not added to it.');
  const scope = plainMemory.scope(account.scope);
  const loaded = (await findLoaded(scope, sample)) ?? sample;
  const messages = await new IdClashes(scope).avoidInAll(messagesOf(loaded, Date.now()));
  const { skipped } = await scope.remember(messages, { onConflict: 'skip' });
  if (skipped.filter(({ reason }) => reason === 'forgotten').length === messages.length) {
    throw new Refusal(
      409,
      'The sample was forgotten, so it stays out. Erase everything under Memory to load it again.',
    );
  }
});
