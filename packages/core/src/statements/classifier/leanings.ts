import { LEANINGS, type Leaning, packLeaning } from '../../search/leanings.ts';
import type { LinearModel } from './linear-model.ts';
import { type Likelihood, OUTPUT } from './outputs.ts';

const OUTPUTS_OF: Record<Leaning, [Likelihood, Likelihood?]> = {
  salience: ['salience'],
  amounts: ['amount'],
  tasks: ['task'],
  appointments: ['appointment'],
  document: ['document', 'decision'],
  tastes: ['taste', 'aversion'],
  events: ['event'],
  over: ['over'],
};
const POSITIONS = LEANINGS.map((leaning) => {
  const [first, second = first] = OUTPUTS_OF[leaning];
  return [OUTPUT[first], OUTPUT[second]] as const;
});

/** Of the clause that the model holds. Only a user's words are judged for more than their salience. */
export function leaningsOf(model: LinearModel, isUsers: boolean): number {
  let packed = 0;
  for (let place = 0; place < (isUsers ? POSITIONS.length : 1); place++) {
    const [first, second] = POSITIONS[place] as [number, number];
    packed |= packLeaning(place, Math.max(model.output(first), model.output(second)));
  }
  return packed;
}
