import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = join(import.meta.dirname, 'related');

/** Any text that asks belongs near any text that answers. */
export interface Related {
  asking: string[];
  answering: string[];
}

/** A line is `asking; asking => answering; answering`. A side without semicolons is a list with commas. */
export function readRelated(): Related[] {
  const lines = readdirSync(FOLDER)
    .sort()
    .flatMap((file) => readFileSync(join(FOLDER, file), 'utf8').split('\n'));
  return lines.filter((line) => line !== '' && !line.startsWith('# ')).map(parseLine);
}

function parseLine(line: string): Related {
  const [asking, answering] = line.split(' => ').map((side) => side.split(side.includes('; ') ? '; ' : ', '));
  if (!asking || !answering) throw new Error(`"${line}" has no " => ".`);
  return { asking, answering };
}
