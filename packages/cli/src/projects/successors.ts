import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseObject } from '../hooks/event.ts';
import { writeStateFile } from '../state-file.ts';

/** The label that has taken each earlier label's place. A move that was cut short is finished by it. */
export function readSuccessors(home: string): Map<string, string> {
  try {
    const entries = Object.entries(parseObject(readFileSync(pathIn(home), 'utf8')) ?? {});
    return new Map(entries.map(([former, label]) => [former, String(label)]));
  } catch {
    return new Map();
  }
}

export function noteSuccessors(home: string, former: readonly string[], label: string): void {
  const successors = readSuccessors(home);
  if (!successors.has(label) && former.every((each) => successors.get(each) === label)) return;
  for (const [earlier, later] of successors) if (former.includes(later)) successors.set(earlier, label);
  for (const each of former) successors.set(each, label);
  successors.delete(label);
  try {
    writeStateFile(pathIn(home), JSON.stringify(Object.fromEntries(successors)));
  } catch {
    // The messages themselves carry the label that counts.
  }
}

function pathIn(home: string): string {
  return join(home, 'projects.json');
}
