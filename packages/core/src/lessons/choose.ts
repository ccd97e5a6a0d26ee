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

/** Below this a paragraph is not worth its tokens. So a doubtful prompt gets few, and a routine one none. */
const LEAST_CHANCE = { lessons: 0.027, limits: 0.06 };
const MOST = { lessons: 8, limits: 2 };
/** From this share of terms in common, two paragraphs say the same thing, or are about the same thing. */
const LIKENESS = { repeat: 0.75, subject: 0.25 };

/** Best first, and each thing once. The candidates compete with each other, and with giving nothing, whose odds are 1. */
export function choose(kind: keyof MatchWeights, candidates: readonly Candidate[], weights: MatchWeights): Chosen[] {
  const odds = candidates.map(({ features }) => Math.exp(weightedSum(features, weights[kind])));
  const total = 1 + sum(odds);
  const ranked = candidates.map((lesson, at) => ({ lesson, chance: (odds[at] as number) / total }));
  ranked.sort((a, b) => b.chance - a.chance || comparePositions(b.lesson.row, a.lesson.row));
  const chosen: Chosen[] = [];
  for (const each of ranked) {
    const same = chosen.find(({ lesson }) => likeness(lesson, each.lesson) >= LIKENESS.repeat);
    if (same) same.chance += each.chance;
    else if (chosen.push(each) > MOST[kind]) break;
  }
  return chosen.slice(0, MOST[kind]).filter(({ chance }) => chance >= LEAST_CHANCE[kind]);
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
