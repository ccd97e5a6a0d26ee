import type { Category } from './types/messages.ts';

/** The order is part of the stored format: a category's position is its bit. */
export const CATEGORIES: readonly Category[] = [
  'personal',
  'preference',
  'decision',
  'correction',
  'temporal',
  'technical',
  'project',
];

export function categoryBit(category: Category): number {
  return 1 << CATEGORIES.indexOf(category);
}

export function isCategory(value: unknown): value is Category {
  return CATEGORIES.includes(value as Category);
}
