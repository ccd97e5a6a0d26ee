import { messageOf } from '../../../common/format.ts';
import type { ImportProgress, ImportReport } from '../../../common/types.ts';
import { sweep } from '../../../server/forgetting/sweep.ts';
import { Refusal } from '../../../server/http/refusal.ts';
import { userRoute } from '../../../server/http/route.ts';
import { importUpload } from '../../../server/importing/import-upload.ts';
import { dismissImport, importStatus, setImportStatus } from '../../../server/importing/status.ts';
import { readUploadDetails, withUpload } from '../../../server/importing/upload.ts';

export const GET = userRoute(async (user) => importStatus(user));

export const DELETE = userRoute(async (user) => dismissImport(user));

export const POST = userRoute(async (user, request): Promise<ImportReport> => {
  const details = readUploadDetails(request);
  if (importStatus(user).progress) throw new Refusal(409, 'Another import is under way. Wait for its end.');
  const show = (progress: ImportProgress): void => setImportStatus(user, { progress });
  show({ name: details.name, stored: 0 });
  try {
    const report = await withUpload(request, details, (upload) => importUpload(user, upload, show));
    // An export also says what was forgotten.
    await sweep(user);
    const { stored, skipped, restored, problems } = report;
    const [problem] = problems.first;
    if (problem && stored + skipped + restored === 0) throw new Refusal(400, `Nothing was imported. ${problem}`);
    setImportStatus(user, { report });
    return report;
  } catch (error) {
    setImportStatus(user, { failure: messageOf(error) });
    throw error;
  }
});
