import { CATEGORIES, categoryBit } from '../../base/categories.ts';
import { checkChoice, checkInteger, checkLabel, checkOptions, invalid, optional } from '../../base/fields.ts';
import { MAX_MESSAGES_PER_CALL } from '../../base/limits.ts';
import type { Page, Position, ScopeKey } from '../../store/rows.ts';
import { keyInCursor } from './scope-cursor.ts';
import { checkWhere } from './where.ts';

const DEFAULT_PAGE_SIZE = 100;

export function checkListOptions(value: unknown): Page {
  const options = checkOptions(value, 'options', ['limit', 'cursor', 'order', 'where', 'category']);
  const { limit = DEFAULT_PAGE_SIZE, order = 'asc', category } = options;
  const filter = optional(options.where, 'where', checkWhere) ?? {};
  if (category !== undefined) filter.categories = categoryBit(checkChoice(category, 'category', CATEGORIES));
  return {
    filter,
    order: checkChoice(order, 'order', ['asc', 'desc']),
    after: optional(options.cursor, 'cursor', checkCursor),
    limit: checkInteger(limit, 'limit', MAX_MESSAGES_PER_CALL),
  };
}

export function checkScopeListOptions(value: unknown): ScopePage {
  const options = checkOptions(value, 'options', ['userId', 'limit', 'cursor']);
  const { limit = DEFAULT_PAGE_SIZE, cursor } = options;
  // An unset variable must not turn one person's list into everybody's.
  const userId = 'userId' in options ? checkLabel(options.userId, 'userId') : undefined;
  const after = typeof cursor === 'string' ? keyInCursor(cursor) : undefined;
  const isOfList = after && (userId === undefined || after.userId === userId);
  if (cursor !== undefined && !isOfList) throw invalid('cursor', 'must be one that scopes() returned');
  return { userId, after, limit: checkInteger(limit, 'limit', MAX_MESSAGES_PER_CALL) };
}

export function checkCursor(value: unknown, name: string, call = 'list'): Position {
  // Only a recall's may lie in a shared scope, whose seqs are higher than a store can hold.
  const format = call === 'list' ? /^(-?\d{1,15})_(\d{1,9})$/ : /^(-?\d{1,15})_(\d{1,15})$/;
  const parts = typeof value === 'string' && format.exec(value);
  if (!parts) throw invalid(name, `must be one that ${call}() returned`);
  return { createdAt: Number(parts[1]), seq: Number(parts[2]) };
}

export interface ScopePage {
  userId: string | undefined;
  after: ScopeKey | undefined;
  limit: number;
}
