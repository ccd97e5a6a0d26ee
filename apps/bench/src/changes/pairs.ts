import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const CHANGES = ['explicit', 'value', 'silent'];
const COMPATIBLE = ['other', 'addition', 'restated', 'maybe', 'past', 'unrelated', 'quoted', 'ordered', 'mention'];
/** Neither replaces nor fits: the right answer is a conflict. */
const UNSURE = 'unsure';

export interface Pair {
  earlier: string;
  later: string;
  kind: string;
  /** `undefined` where a conflict is the right answer. */
  isChange: boolean | undefined;
}

/** A line holds an earlier statement. Each indented line under it holds a kind, then a later message. */
export function parsePairs(text: string): Pair[] {
  const pairs: Pair[] = [];
  let earlier = '';
  for (const line of text.split('\n')) {
    const [, kind, later] = /^ {2}(\w+) (.+)$/.exec(line) ?? [];
    if (!kind || !later) earlier = line;
    else if (kind === UNSURE) pairs.push({ earlier, later, kind, isChange: undefined });
    else if ([...CHANGES, ...COMPATIBLE].includes(kind))
      pairs.push({ earlier, later, kind, isChange: CHANGES.includes(kind) });
    else throw new Error(`"${kind}" is not a kind of pair, in: ${line}`);
  }
  return pairs;
}

/** The files of the test pairs. The plain ones are short. The everyday ones ramble, and often only imply the change. */
export const TEST_FILES = { plain: ['look-alikes.txt', 'pairs.txt'], everyday: ['everyday.txt'] } as const;

/** All are written and labelled by a model. Nothing is fitted or tuned on `test`. */
export function loadPairs(set: 'training' | 'test', files?: readonly string[]): Pair[] {
  const folder = join(import.meta.dirname, set);
  return (files ?? readdirSync(folder))
    .toSorted()
    .flatMap((file) => parsePairs(readFileSync(join(folder, file), 'utf8')));
}

/** JSON Lines of `{ earlier, later, kind, relation }`, where a relation of `replaces` marks a change. */
export function readPairsFile(file: string): Pair[] {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const { earlier, later, kind, relation } = JSON.parse(line) as Omit<Pair, 'isChange'> & { relation: string };
      return { earlier, later, kind, isChange: relation === 'replaces' };
    });
}
