import { z } from 'zod';
import type { DatedConflict } from '../../../common/types.ts';
import { withDates } from '../../../server/dated-pairs.ts';
import { label } from '../../../server/http/fields.ts';
import { readBody, userRoute } from '../../../server/http/route.ts';

export const GET = userRoute(async ({ scope }): Promise<DatedConflict[]> => withDates(scope, await scope.conflicts()));

const Resolution = z.strictObject({ id: label.or(z.array(label)), verdict: z.enum(['replaced', 'both']) });

export const POST = userRoute(async ({ scope }, request) => {
  const { id: ids, verdict } = await readBody(request, Resolution);
  for (const id of [ids].flat()) await scope.resolve({ id, verdict });
});
