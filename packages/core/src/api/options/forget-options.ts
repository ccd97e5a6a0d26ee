import { checkBoolean, checkOptions, invalid, isRecord, optional } from '../../base/fields.ts';
import type { ForgetRequest } from '../../operations/forget.ts';
import type { RowFilter } from '../../store/rows.ts';
import { checkIds } from './ids.ts';
import { checkNarrowWhere } from './where.ts';

export function checkForget(target: unknown, options: unknown): ForgetRequest {
  const wanted = checkTarget(target);
  const { replies } = checkOptions(options, 'options', ['replies']);
  return { wanted, withReplies: optional(replies, 'replies', checkBoolean) ?? false };
}

function checkTarget(target: unknown): string[] | RowFilter {
  if (typeof target === 'string' || Array.isArray(target)) return checkIds(target);
  if (isRecord(target)) return checkNarrowWhere(checkOptions(target, 'target', ['where']).where, 'where');
  throw invalid('ids', 'must be an id, an array of ids, or { where }');
}
