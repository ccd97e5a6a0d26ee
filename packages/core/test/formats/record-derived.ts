/** `pnpm record:derived` records the digests of today's derived data. With `--released` they can never change again. */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { DIGESTS_FILE, digestDerivedData, recordedVersions, withVersion } from './derived-digest.ts';

const { values } = parseArgs({ options: { released: { type: 'boolean', default: false } } });
const current = await digestDerivedData();
const versions = withVersion(recordedVersions(), current, values.released);
writeFileSync(DIGESTS_FILE, `${JSON.stringify(versions, null, 2)}\n`);
console.log(`Recorded version ${current.version}.`);
