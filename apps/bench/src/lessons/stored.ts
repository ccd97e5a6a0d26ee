import { readFileSync } from 'node:fs';
import { openMemory, type Scope } from '../../../../packages/core/src/index.ts';
import { findLessons } from '../../../../packages/core/src/lessons/candidates.ts';
import type { MatchWeights } from '../../../../packages/core/src/lessons/choose.ts';
import { findLimits } from '../../../../packages/core/src/lessons/limits.ts';
import { type History, letters } from './histories.ts';
import { type LimitCase, limitCases, messagesOf } from './limit-cases.ts';
import { fitMatches, type Trial } from './match-model.ts';
import { othersPrompts, trialOf } from './trials.ts';

/** A history as the hooks would have stored it, and what can be learnt from it. */
export interface Stored extends History {
  scope: Scope;
  trials: Record<keyof MatchWeights, Trial[]>;
}

/** Model-written orders that any project gets every day, and that need no lesson. */
const ROUTINE = readFileSync(new URL('routine.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');
const PENALTY = { lessons: 0.3, limits: 0.1 };

/** Each history holds a share of the remarks on limits, each in a chat of its own. */
export function limitsOf(set: 'development' | 'test', histories: readonly History[], person: string): LimitCase[] {
  return limitCases(set).filter((_, at) => histories[at % histories.length]?.person === person);
}

export async function store(histories: readonly History[], history: History, database = ':memory:'): Promise<Scope> {
  const { person, messages } = history;
  const scope = openMemory({ database, gate: true, changes: false }).scope({ userId: person });
  const remarks = [...limitsOf('development', histories, person), ...limitsOf('test', histories, person)];
  const all = [...messages, ...messagesOf(remarks, messages)];
  for (let at = 0; at < all.length; at += 500) await scope.remember(all.slice(at, at + 500), { onConflict: 'skip' });
  return scope;
}

export async function withTrials(histories: readonly History[], history: History, scope: Scope): Promise<Stored> {
  const { person, asks } = history;
  const trials: Stored['trials'] = { lessons: [], limits: [] };
  for (const { prompt, evidence } of asks) {
    const trial = await trialOf(findLessons, scope, prompt, evidence);
    // Where the labelled lesson was not found, others may well be of use.
    if (trial.some(({ isWanted }) => isWanted)) trials.lessons.push(trial);
  }
  for (const prompt of [...othersPrompts(histories, person), ...ROUTINE])
    trials.lessons.push(await trialOf(findLessons, scope, prompt, []));
  for (const { remark, symptom } of limitsOf('development', histories, person)) {
    const trial = await trialOf(findLimits, scope, symptom, [letters(remark)]);
    if (trial.some(({ isWanted }) => isWanted)) trials.limits.push(trial);
  }
  // Other people's symptoms are the near misses.
  const elsewhere = histories.flatMap((other) => (other === history ? [] : other.asks.map(({ prompt }) => prompt)));
  for (const prompt of [...elsewhere, ...othersPrompts(histories, person, /\d/)])
    trials.limits.push(await trialOf(findLimits, scope, prompt, []));
  return { ...history, scope, trials };
}

export function fitWeights(stored: readonly Stored[]): MatchWeights {
  const fit = (kind: keyof MatchWeights): MatchWeights[typeof kind] =>
    fitMatches(
      stored.flatMap(({ trials }) => trials[kind]),
      PENALTY[kind],
    );
  return { lessons: fit('lessons'), limits: fit('limits') };
}
