import { leaningTo } from '../../search/leanings.ts';
import { Trait } from '../../text/english/traits.ts';
import type { Candidate } from '../candidates/candidate.ts';

/** The log of the odds. */
const PLAIN_AMOUNT = -1.5;
/** Where so many plain amounts are likely to belong, and this share of them, the turn does not pick among them. */
const NEARLY_ALL = { count: 10, share: 0.75, likely: 0.3 };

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

/** One oddly worded expense must not be missing from a total that takes nearly all the others. */
export function withStragglers<Each extends Judged>(all: readonly Each[]): Each[] {
  const plain = new Set(plainAmounts(all));
  const likely = [...plain].filter(({ chance }) => chance >= NEARLY_ALL.likely).length;
  const takesAll = likely >= Math.max(NEARLY_ALL.count, NEARLY_ALL.share * plain.size);
  return all.map((each) =>
    takesAll && plain.has(each) ? { ...each, chance: Math.max(each.chance, NEARLY_ALL.likely) } : each,
  );
}
