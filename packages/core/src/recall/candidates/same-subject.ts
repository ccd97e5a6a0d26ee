import { categoryBit } from '../../base/categories.ts';
import type { Analysis } from '../../search/layout.ts';
import type { Meaning } from '../../text/meaning.ts';
import type { Candidate } from './candidate.ts';

/** Two things told that are this near are about one subject. */
const SAME_SUBJECT = 0.7;
/** A correction seldom repeats its subject, so it need not come as near. */
const CORRECTION_ALLOWANCE = 0.25;
const CORRECTION = categoryBit('correction');

/** The parts of a message that are statements. */
export function statementsOf(analysis: Analysis): number[] {
  const parts: number[] = [];
  for (let part = 0; part < analysis.parts; part++) if (analysis.lasting(part)) parts.push(part);
  return parts;
}

/** Of the candidates that the same speaker said after `earlier`, the one most surely on this subject of it, if any. */
function laterOnSubject(earlier: Candidate, subject: Meaning, candidates: Iterable<Candidate>): Candidate | undefined {
  let nearest: Candidate | undefined;
  let least = SAME_SUBJECT;
  for (const candidate of candidates) {
    const { outline, analysis } = candidate;
    if (outline.createdAt <= earlier.outline.createdAt || outline.name !== earlier.outline.name) continue;
    const allowance = outline.categories & CORRECTION ? CORRECTION_ALLOWANCE : 0;
    for (let part = 0; part < analysis.parts; part++) {
      const nearness = analysis.lasting(part) ? analysis.cosine(part, subject) + allowance : 0;
      if (nearness <= least) continue;
      nearest = candidate;
      least = nearness;
    }
  }
  return nearest;
}

/** Only the best few are followed, since the rest are seldom what the model goes by. */
const BEST_FOLLOWED = 3;
/** Of the share of the best match by words, and the cosine, together. */
const WORTH_FOLLOWING = 0.5;

/** Marks what a user said later on the subject of the best statements, so that an old plan does not come without its update. */
export function markUpdates(candidates: readonly Candidate[], bestMatch: number): void {
  const worthOf = ({ match, nearness }: Candidate): number => match.bm25 / bestMatch + nearness.told;
  const told = candidates.filter(({ nearness }) => nearness.lasting > 0).sort((a, b) => worthOf(b) - worthOf(a));
  for (const candidate of told.slice(0, BEST_FOLLOWED).filter((each) => worthOf(each) >= WORTH_FOLLOWING)) {
    const later = laterOnSubject(
      candidate,
      candidate.analysis.meaning(candidate.nearness.toldPart as number),
      candidates,
    );
    if (later) later.isUpdate = true;
  }
}
