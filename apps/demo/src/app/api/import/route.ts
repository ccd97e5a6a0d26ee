import type { ImportReport } from '../../../common/types.ts';
import { sweep } from '../../../server/forgetting/sweep.ts';
import { Refusal } from '../../../server/http/refusal.ts';
import { userRoute } from '../../../server/http/route.ts';
import { importPath } from '../../../server/importing/import-path.ts';
import { withUpload } from '../../../server/importing/upload.ts';

export const POST = userRoute(async (user, request): Promise<ImportReport> => {
  const report = await withUpload(request, (upload) => importPath(user.scope, upload));
  // An export also says what was forgotten.
  await sweep(user);
  const { stored, skipped, forgotten, verdicts, problems } = report;
  const [problem] = problems.first;
  if (problem && stored + skipped + forgotten + verdicts === 0)
    throw new Refusal(400, `Nothing was imported. ${problem}`);
  return report;
});
