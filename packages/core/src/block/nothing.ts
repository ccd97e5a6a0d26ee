import type { RecallResult } from '../base/types/recall.ts';

export function nothingRecalled(): RecallResult {
  return { text: '', tokens: 0, messages: [], conflicts: [], warnings: [] };
}
