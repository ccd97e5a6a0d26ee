import { contextOf } from '../api/options/context-of.ts';
import { checkQuery, checkRecallOptions } from '../api/options/recall-options.ts';
import type { RecallOptions, RecallResult } from '../base/types/recall.ts';
import type { Scope } from '../base/types/scope.ts';
import type { ShownMessage } from '../block/request.ts';
import { recall } from '../recall/recall.ts';

/** `recall` for a prompt whose earlier blocks show these messages. `exclude` would hide their neighbours too. */
export async function recallBeside(
  scope: Scope,
  shown: readonly ShownMessage[],
  query: string,
  options: RecallOptions,
): Promise<RecallResult> {
  const context = contextOf(scope);
  return recall(context, checkQuery(query), { ...checkRecallOptions(options, context.settings), shown });
}
