import { leaningTo } from '../../search/leanings.ts';
import { Trait } from '../../text/english/traits.ts';
import type { Candidate } from '../candidates/candidate.ts';

/** The log of the odds. */
const PLAIN_AMOUNT = -1.5;
interface Judged {
  candidate: Candidate;
  chance: number;
}

/** Those that are plainly amounts, and in the measure that is likeliest to be meant: money, or any other. */
export function plainAmounts<Each extends Judged>(all: readonly Each[]): Each[] {
  const plain = all.filter(({ candidate }) => leaningTo('amounts', candidate.analysis.leanings()) >= PLAIN_AMOUNT);
  const { money = [], others = [] } = Object.groupBy(plain, ({ candidate }) =>
    candidate.traits & Trait.money ? 'money' : 'others',
  );
  const weightOf = (some: Each[]): number => some.reduce((sum, { chance }) => sum + chance, 0);
  return weightOf(money) >= weightOf(others) ? money : others;
}
