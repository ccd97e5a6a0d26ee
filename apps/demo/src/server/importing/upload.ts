import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { timeZone } from '../http/fields.ts';
import { readQuery } from '../http/route.ts';

export interface Upload {
  path: string;
  /** As the person knows the file. */
  name: string;
  /** For the times in it that name no offset. */
  timeZone: string;
}

const Details = z.strictObject({ name: z.string().default(''), timeZone });
/** A name's end says what kind of file it is, and is short enough for any file system. */
const NAME_LENGTH = 100;

export function readUploadDetails(request: Request): Omit<Upload, 'path'> {
  return readQuery(request, Details);
}

/** A zip archive is read from its end, so the body is kept in a private folder while `work` runs. */
export async function withUpload<Result>(
  request: Request,
  details: Omit<Upload, 'path'>,
  work: (upload: Upload) => Promise<Result>,
): Promise<Result> {
  const safeName = details.name.slice(-NAME_LENGTH).replace(/[^\w.-]/g, '_');
  const folder = await mkdtemp(join(tmpdir(), 'verbatim-upload-'));
  try {
    const path = join(/* turbopackIgnore: true */ folder, `upload_${safeName}`);
    await writeFile(path, request.body ?? '');
    return await work({ ...details, path });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
