import { Refusal } from '../../../server/http/refusal.ts';
import { userRoute } from '../../../server/http/route.ts';
import { IdClashes } from '../../../server/importing/id-clashes.ts';
import { findLoaded, messagesOf } from '../../../server/samples/sample.ts';

export const POST = userRoute(async ({ scope, account: { sample } }) => {
  if (!sample) throw new Refusal(403, 'This is a real memory, so the invented history is not added to it.');
  const clashes = new IdClashes(scope);
  const messages = [];
  for (const message of messagesOf((await findLoaded(scope, sample)) ?? sample, Date.now())) {
    messages.push(await clashes.avoid(message));
  }
  const { skipped } = await scope.remember(messages, { gate: false, onConflict: 'skip' });
  if (skipped.filter(({ reason }) => reason === 'forgotten').length === messages.length) {
    throw new Refusal(
      409,
      'The sample was forgotten, so it stays out. Erase everything under Memory to load it again.',
    );
  }
});
