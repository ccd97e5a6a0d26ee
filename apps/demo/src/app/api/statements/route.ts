import { z } from 'zod';
import { lineIds, messageText } from '../../../server/http/fields.ts';
import { readBody, userRoute } from '../../../server/http/route.ts';
import { correctLine } from '../../../server/profile/correct.ts';

const Update = z.strictObject({
  status: z.enum(['holds', 'withdrawn']).optional(),
  profile: z.boolean().optional(),
  private: z.boolean().optional(),
  until: z.iso.datetime().nullable().optional(),
});
const Change = z.union([
  z.strictObject({ ...lineIds, update: Update }),
  z.strictObject({ ...lineIds, correction: messageText.trim() }),
]);

export const POST = userRoute(async (user, request) => {
  const change = await readBody(request, Change);
  if ('update' in change) await user.scope.updateStatement(change.id, change.update);
  else await correctLine(user, change, change.correction);
  user.journal.countEdit();
});
