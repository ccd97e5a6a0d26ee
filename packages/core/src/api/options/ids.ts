import { checkLabel, checkLabels, invalid } from '../../base/fields.ts';

/** One id or several, each given back once. */
export function checkIds(value: unknown): string[] {
  if (typeof value === 'string') return [checkLabel(value, 'id')];
  if (Array.isArray(value)) return [...new Set(checkLabels(value, 'ids'))];
  throw invalid('ids', 'must be an id or an array of ids');
}
