import { CATEGORIES } from '../../../../packages/core/src/base/categories.ts';
import type { Category } from '../../../../packages/core/src/base/types/messages.ts';
import {
  KINDS,
  type Kind,
  PRIVATE_SUBJECTS,
  SUBJECTS,
  subjectBits,
} from '../../../../packages/core/src/statements/classifier/kinds.ts';
import { LIKELIHOODS, type Likelihood } from '../../../../packages/core/src/statements/classifier/outputs.ts';
import type { Tags } from './tags.ts';

/** What the model should give. What is left out is not fitted. */
export type Targets = Partial<Record<Likelihood, number>>;

type Worth = readonly [salience: number, lasting: number, profile: number, address?: number];

/** A target between 0 and 1 is for a kind of which it only often holds. */
const WORTH: Record<Kind, Worth> = {
  name: [1, 1, 1, 1],
  instruction: [1, 1, 1, 1],
  rule: [1, 1, 0.55, 0.2],
  safety: [1, 1, 1, 0],
  aversion: [1, 1, 0.9, 0],
  circumstance: [1, 1, 0.9, 0],
  news: [1, 0.8, 0.9, 0],
  state: [1, 0.25, 0.9, 0],
  taste: [1, 0.9, 0.1, 0],
  task: [1, 0.15, 0],
  appointment: [1, 0.3, 0],
  amount: [1, 0.05, 0],
  document: [0.9, 0.15, 0],
  decision: [1, 0.85, 0],
  event: [0.9, 0.15, 0],
  fact: [1, 0.75, 0.05],
  retract: [1, 0.1, 0],
  'one-off': [0, 0, 0],
  forget: [0, 0, 0],
  borrowed: [0, 0, 0],
  request: [0, 0, 0],
  chatter: [0, 0, 0],
  'go-ahead': [0, 0, 0],
};
const FRAMES = ['frames-last', 'frames-next', 'frames-chat'] as const;
const ARGUABLE: Worth = [0.8, 0.5, 0];

/** The category of an example that names none. */
const CATEGORY_OF: Partial<Record<Kind, Category[]>> = {
  name: ['personal'],
  instruction: ['preference'],
  safety: ['personal'],
  aversion: ['preference'],
  circumstance: ['personal'],
  news: ['personal', 'correction'],
  state: ['personal', 'temporal'],
  taste: ['preference'],
  task: ['project', 'temporal'],
  appointment: ['temporal'],
  amount: ['personal'],
  document: ['project'],
  event: ['personal', 'project'],
  retract: ['correction'],
};

export const worthOf = ({ kind, others }: Tags): Worth => (others.has('arguable') ? ARGUABLE : WORTH[kind]);

export function targetsOf(tags: Tags): Targets {
  const { kind, voice, categories, others } = tags;
  const [worth, lasting, profile, address] = worthOf(tags);
  const salience = categories.length > 0 || others.has('private') ? 1 : worth;
  if (voice !== 'user') return { salience };
  // Borrowed words read like true ones, and only what stands around them says otherwise.
  if (kind === 'borrowed') return { borrowed: 1 };
  const targets: Targets = { salience, lasting, profile, address };
  for (const each of KINDS) targets[each] = Number(each === kind);
  for (const each of [...SUBJECTS, ...FRAMES, 'private', 'over'] as const) targets[each] = Number(others.has(each));
  targets.sensitive = Number(SUBJECTS.some((each) => others.has(each) && subjectBits(each) & PRIVATE_SUBJECTS));
  if (kind === 'state') {
    targets.overDays = Number(others.has('weeks') || others.has('months'));
    targets.overWeeks = Number(others.has('months'));
  }
  return targets;
}

/** For a message taken as one. Where only `aPart` of it is tagged, the rest may be on any ordinary subject. */
export function targetsOfWhole(tags: Tags, aPart: boolean): Targets {
  // Its words are those of a true statement, so they must not be learnt as signs against one.
  if (tags.kind === 'borrowed') return { ...Object.fromEntries(FRAMES.map((each) => [each, 0])), handsOver: 1 };
  const targets: Targets = { ...targetsOf(tags), salience: undefined, lasting: undefined };
  if (!FRAMES.some((each) => tags.others.has(each))) targets.handsOver = 0;
  for (const each of aPart ? SUBJECTS : []) if (!(subjectBits(each) & PRIVATE_SUBJECTS)) targets[each] ||= undefined;
  return aPart ? { ...targets, request: undefined, chatter: undefined } : targets;
}

/** For words that are known only to be chatter or a request, on whatever subject. */
export const IDLE: Targets = {
  ...Object.fromEntries(KINDS.map((kind) => [kind, kind === 'request' || kind === 'chatter' ? undefined : 0])),
  ...{ salience: 0, lasting: 0, profile: 0, private: 0, over: 0 },
};

/** For talk about code that was only judged not to last. It may be a task or news of one, but is nothing personal. */
export const SHOP_TALK: Targets = {
  ...Object.fromEntries(SUBJECTS.flatMap((each) => (subjectBits(each) & PRIVATE_SUBJECTS ? [[each, 0]] : []))),
  ...{ salience: 0, lasting: 0, profile: 0, private: 0, sensitive: 0 },
  ...{ name: 0, instruction: 0, safety: 0, aversion: 0, circumstance: 0, news: 0, state: 0, forget: 0, retract: 0 },
  ...Object.fromEntries(FRAMES.map((each) => [each, 0])),
};

/** The same, with no word on whether it is worth keeping. */
export const NOTHING_PERSONAL: Targets = { ...SHOP_TALK, salience: undefined, lasting: undefined };

export const inOrder = (targets: Targets): (number | undefined)[] => LIKELIHOODS.map((name) => targets[name]);

export function classesOf({ kind, categories }: Tags): number[] {
  return (categories.length > 0 ? categories : (CATEGORY_OF[kind] ?? [])).map((each) => CATEGORIES.indexOf(each));
}
