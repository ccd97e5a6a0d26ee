import { z } from 'zod';
import { modelChoice } from '../../../server/config.ts';
import { Refusal } from '../../../server/http/refusal.ts';
import { readBody, userRoute } from '../../../server/http/route.ts';

export const POST = userRoute(async ({ journal }, request) => {
  const { on } = await readBody(request, z.strictObject({ on: z.boolean() }));
  if (on && !modelChoice()) throw new Refusal(409, 'The extractor needs a model, and none is connected.');
  journal.setExtractor(on);
});
