import { logistic } from '../statements/classifier/linear-model.ts';
import { comparePositions } from '../store/rows.ts';
import type { Candidate, Paragraph } from './candidates.ts';

export interface Chosen {
  lesson: Paragraph;
  chance: number;
}

/** The best lesson must be this likely to be the one that is needed for any to be given, and a further one this likely. */
const LEAST_CHANCE = { best: 0.07, further: 0.01 };
const MOST_LESSONS = 7;
/** From this share of terms in common, two paragraphs say the same thing, or are about the same thing. */
const LIKENESS = { repeat: 0.75, subject: 0.25 };

/** The lessons that are worth their tokens, best first, and each thing once. */
export function chooseLessons(candidates: readonly Candidate[], weights: Readonly<Record<string, number>>): Chosen[] {
  const chanceOf = ({ features }: Candidate): number =>
    logistic(Object.entries(features).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0));
  const ranked = candidates.map((lesson) => ({ lesson, chance: chanceOf(lesson) }));
  ranked.sort((a, b) => b.chance - a.chance || comparePositions(b.lesson.row, a.lesson.row));
  const chosen: Chosen[] = [];
  for (const each of ranked) {
    const least = chosen.length === 0 ? LEAST_CHANCE.best : LEAST_CHANCE.further;
    if (each.chance < least || chosen.length === MOST_LESSONS) break;
    if (chosen.every(({ lesson }) => likeness(lesson, each.lesson) < LIKENESS.repeat)) chosen.push(each);
  }
  return chosen;
}

/** The chat's last word on the same subject, among these paragraphs. An agent's first explanation is often a wrong guess. */
export function conclusionOf(lesson: Paragraph, others: readonly Paragraph[]): Paragraph | undefined {
  const { row } = lesson;
  if (row.sessionId === '' || row.origin === 'tool') return undefined;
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
