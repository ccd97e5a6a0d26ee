import type { Material } from '../block/material.ts';
import { isOtherProject } from '../block/present.ts';
import type { RecallRequest } from '../block/request.ts';
import { type Choice, sentencesOf, wholeOf } from './selection.ts';

/** Above that of any statement. */
const PIN_SCORE = 3;

/**
 * Offers the pinned messages to `take`, which says whether each fitted. Those of this project and
 * the newest come first. One that is too long gives its opening, once the others have had their turn.
 */
export function takePins({ rows }: Material, request: RecallRequest, take: (choice: Choice) => boolean): void {
  const excluded = new Set(request.exclude);
  const pins = [...rows.values()]
    .filter(({ pinned, id }) => pinned && !excluded.has(id))
    .sort(
      (a, b) =>
        Number(isOtherProject(a, request)) - Number(isOtherProject(b, request)) ||
        b.createdAt - a.createdAt ||
        b.seq - a.seq,
    );
  const tooLong = pins.filter((row) => !take(wholeOf(row, PIN_SCORE)));
  for (const row of tooLong) sentencesOf(row, PIN_SCORE).every(take);
}
