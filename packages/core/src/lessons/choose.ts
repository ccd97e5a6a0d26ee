import { type Named, sum, weightedSum } from '../base/sums.ts';
import { comparePositions } from '../store/rows.ts';
import type { Candidate } from './candidates.ts';
import type { Paragraph } from './stored.ts';

export interface MatchWeights {
  lessons: Named;
  limits: Named;
}

export interface Chosen {
  lesson: Paragraph;
  /** That it is the one that is needed, and not another or none. */
  chance: number;
}

/** The first few must together be this likely for any to be given, and each must be this likely itself. */
const LEAST_CHANCE = { together: 0.16, each: 0.01, limit: 0.06 };
const MOST = { lessons: 8, limits: 2 };
/** From this share of terms in common, two paragraphs say the same thing, or are about the same thing. */
const LIKENESS = { repeat: 0.75, subject: 0.25 };

/** The lessons that are worth their tokens, best first. */
export function chooseLessons(candidates: readonly Candidate[], { lessons }: MatchWeights): Chosen[] {
  const best = bestOf(candidates, lessons, LEAST_CHANCE.each, MOST.lessons);
  return sum(best.map(({ chance }) => chance)) >= LEAST_CHANCE.together ? best : [];
}

export function chooseLimits(candidates: readonly Candidate[], { limits }: MatchWeights): Chosen[] {
  return bestOf(candidates, limits, LEAST_CHANCE.limit, MOST.limits);
}

/** Each thing once. The candidates compete with each other, and with giving nothing, whose odds are 1. */
function bestOf(candidates: readonly Candidate[], weights: Named, least: number, most: number): Chosen[] {
  const odds = candidates.map(({ features }) => Math.exp(weightedSum(features, weights)));
  const total = 1 + sum(odds);
  const ranked = candidates.map((lesson, at) => ({ lesson, chance: (odds[at] as number) / total }));
  ranked.sort((a, b) => b.chance - a.chance || comparePositions(b.lesson.row, a.lesson.row));
  const chosen: Chosen[] = [];
  for (const each of ranked) {
    const same = chosen.find(({ lesson }) => likeness(lesson, each.lesson) >= LIKENESS.repeat);
    if (same) same.chance += each.chance;
    else if (chosen.push(each) > most) break;
  }
  return chosen.slice(0, most).filter(({ chance }) => chance >= least);
}

/** The chat's last word on the same subject, among these paragraphs. An agent's first explanation is often a wrong guess. */
export function conclusionOf(lesson: Paragraph, others: readonly Paragraph[]): Paragraph | undefined {
  const { row } = lesson;
  if (row.sessionId === '' || row.role === 'user' || row.origin === 'tool') return undefined;
  const later = others.filter(
    (other) =>
      other.row.sessionId === row.sessionId &&
      other.row.origin === '' &&
      other.level >= Math.min(lesson.level, 2) &&
      comparePositions(other.row, row) > 0 &&
      likeness(other, lesson) >= LIKENESS.subject,
  );
  return later.sort((a, b) => comparePositions(b.row, a.row) || b.level - a.level)[0];
}

function likeness(a: Paragraph, b: Paragraph): number {
  const [first, second] = [new Set(a.terms), new Set(b.terms)];
  return [...first].filter((term) => second.has(term)).length / Math.sqrt(first.size * second.size);
}
