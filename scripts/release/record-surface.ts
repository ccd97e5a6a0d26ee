// Run at a release, after building: `node scripts/release/record-surface.ts [CLONE]`. It only ever adds lines.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { root } from '../workspace.ts';
import { RELEASED_SURFACE, surfaceOf } from './surface.ts';

const recorded = existsSync(RELEASED_SURFACE) ? readFileSync(RELEASED_SURFACE, 'utf8').split('\n') : [];
const current = await surfaceOf(resolve(process.argv[2] ?? root));
const added = current.filter((line) => !recorded.includes(line));
appendFileSync(RELEASED_SURFACE, added.map((line) => `${line}\n`).join(''));
console.log(`Added ${added.length} lines.`);
