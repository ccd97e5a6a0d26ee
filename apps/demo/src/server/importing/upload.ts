import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { timeZone } from '../http/fields.ts';
import { readQuery } from '../http/route.ts';

export interface Upload {
  path: string;
  /** For the times in it that name no offset. */
  timeZone: string;
}

const Details = z.strictObject({ name: z.string().optional(), timeZone });
/** A name's end says what kind of file it is, and is short enough for any file system. */
const NAME_LENGTH = 100;

/** A zip archive is read from its end, so the body is kept in a private folder while `work` runs. */
export async function withUpload<Result>(request: Request, work: (upload: Upload) => Promise<Result>): Promise<Result> {
  const details = readQuery(request, Details);
  const safeName = (details.name ?? '').slice(-NAME_LENGTH).replace(/[^\w.-]/g, '_');
  const folder = await mkdtemp(join(tmpdir(), 'verbatim-upload-'));
  try {
    const path = join(/* turbopackIgnore: true */ folder, `upload_${safeName}`);
    await writeFile(path, request.body ?? '');
    return await work({ path, timeZone: details.timeZone });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
