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
export function laterOnSubject(
  earlier: Candidate,
  subject: Meaning,
  candidates: Iterable<Candidate>,
): Candidate | undefined {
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
