import { z } from 'zod';
import { forget, forgetEverything } from '../../../server/forgetting/forget.ts';
import { previewErasing, previewForgetting } from '../../../server/forgetting/preview.ts';
import { label, lineIds } from '../../../server/http/fields.ts';
import { Refusal } from '../../../server/http/refusal.ts';
import { readBody, userRoute } from '../../../server/http/route.ts';

const dryRun = z.boolean().optional();
const only = z.array(label).optional();
const Target = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['message', 'chat']), id: label, dryRun, only }),
  z.strictObject({ kind: z.literal('statement'), ...lineIds, dryRun, only }),
  z.strictObject({ kind: z.literal('everything'), dryRun, count: z.int().optional() }),
]);

export const POST = userRoute(async (user, request) => {
  const target = await readBody(request, Target);
  if (target.kind !== 'everything') {
    return target.dryRun ? previewForgetting(user, target) : forget(user, target, target.only);
  }
  if (user.account.opened) {
    throw new Refusal(403, 'This is a real memory, so the demo does not erase it. "verbatim forget --all" does.');
  }
  return target.dryRun ? previewErasing(user) : forgetEverything(user, target.count);
});
