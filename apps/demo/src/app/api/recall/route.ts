import { z } from 'zod';
import { MAX_MESSAGE_LENGTH } from '../../../common/limits.ts';
import type { Recall } from '../../../common/types.ts';
import { budget, label, timeZone } from '../../../server/http/fields.ts';
import { readBody, userRoute } from '../../../server/http/route.ts';
import { toRecall } from '../../../server/recall-report.ts';

const Search = z.strictObject({
  query: z.string().max(MAX_MESSAGE_LENGTH),
  project: label.optional(),
  exclude: z.array(label).optional(),
  budget,
  timeZone,
});

export const POST = userRoute(async ({ scope }, request): Promise<Recall> => {
  const { query, ...options } = await readBody(request, Search);
  return toRecall(scope, await scope.recall(query, { ...options, explain: true }), options.budget, await scope.stats());
});
