import { z } from 'zod';
import { forget, forgetEverything } from '../../../server/forgetting/forget.ts';
import { previewForgetting } from '../../../server/forgetting/preview.ts';
import { label } from '../../../server/http/fields.ts';
import { Refusal } from '../../../server/http/refusal.ts';
import { readBody, userRoute } from '../../../server/http/route.ts';

const dryRun = z.boolean().optional();
const Target = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['message', 'chat']), id: label, dryRun }),
  z.strictObject({ kind: z.literal('everything'), dryRun }),
]);

export const POST = userRoute(async (user, request) => {
  const target = await readBody(request, Target);
  if (target.kind === 'everything' && user.account.opened) {
    throw new Refusal(403, 'This is a real memory, so the demo does not erase it. "verbatim forget --all" does.');
  }
  if (target.dryRun) return previewForgetting(user, target);
  return target.kind === 'everything' ? forgetEverything(user) : { forgotten: await forget(user, target) };
});
