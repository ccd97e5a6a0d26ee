import { z } from 'zod';
import type { Verdict } from '../../../common/types.ts';
import { withDates } from '../../../server/dated-pairs.ts';
import { label } from '../../../server/http/fields.ts';
import { readBody, userRoute } from '../../../server/http/route.ts';

export const GET = userRoute(async ({ scope }): Promise<Verdict[]> => withDates(scope, await scope.verdicts()));

export const POST = userRoute(async ({ scope }, request) => {
  const { undo } = await readBody(request, z.strictObject({ undo: label }));
  await scope.unresolve(undo);
});
