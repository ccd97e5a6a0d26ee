import { contextOf } from '../../src/api/options/context-of.ts';
import { checkRecallOptions } from '../../src/api/options/recall-options.ts';
import { recall } from '../../src/recall/recall.ts';

/** `recall` for a prompt whose earlier blocks show these messages. */
export function recallBeside(scope, shown, query, options) {
  const context = contextOf(scope);
  return recall(context, query, { ...checkRecallOptions(options, context.settings), shown });
}
