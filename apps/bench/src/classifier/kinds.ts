import type { Category } from '../../../../packages/core/src/base/types/messages.ts';

/** What the model should give, in the order of its `JUDGEMENTS`. What is left out is not fitted. */
export type Targets = readonly [salience: number | undefined, lasting?: number, profile?: number, address?: number];

/** Each label, and what it asks of the model. A target between 0 and 1 is for a kind that only often holds. */
export const KINDS = {
  /** What to call the user. */
  name: [1, 1, 1, 1],
  /** How to answer, in every chat. */
  instruction: [1, 1, 1, 1],
  /** Health, diet, family, money, mobility, home, equipment, work pattern or a strong aversion. */
  constraint: [1, 1, 1, 0],
  /** Work, age, language and where they live. */
  identity: [1, 1, 0.85, 0],
  /** How to work on code. */
  rule: [1, 1, 0.55, 0.2],
  /** A like, a dislike or a habit. */
  taste: [1, 0.9, 0.12, 0],
  decision: [1, 0.9, 0],
  /** Anything else that stays true. */
  fact: [1, 0.8, 0.1, 0],
  /** A rule that is only implied, a local choice of design, or a tentative plan. */
  arguable: [0.8, 0.5, 0],
  /** Something that the user did or that happened to them. It may be asked about, but it does not last. */
  event: [1, 0.25, 0],
  /** It does not last. Whether it is worth remembering was not judged. */
  passing: [undefined, 0, 0],
  noise: [0, 0, 0],
} as const satisfies Record<string, Targets>;

export type Kind = keyof typeof KINDS;

export const isKind = (word: string): word is Kind => word in KINDS;

/** For an example that has a category and no kind. */
export const TARGETS_OF_CATEGORY: Record<Category, Targets> = {
  personal: [1, 0.8],
  preference: [1, 0.9],
  decision: [1, 0.85, 0],
  technical: [1, 0.75, 0.03],
  correction: [1, 0.55],
  temporal: [1, 0.3, 0.03],
  project: [1, 0.12, 0],
};

/** For a label that its reader was unsure of. */
export function doubted([salience, lasting = 0, profile = 0]: Targets): Targets {
  return lasting === 0 ? [undefined, 0.2, 0] : [salience, 0.6 * lasting, 0.3 * profile];
}
