import { contextOf } from '../api/options/context-of.ts';
import { checkLabels, checkOptions } from '../base/fields.ts';
import type { ForgetOptions, Scope } from '../base/types/scope.ts';
import { schemaOf, type ToolDefinition } from './tool.ts';

/** The tool that deletes messages of one scope. */
export function forgetTool(scope: Scope, options: ForgetOptions): ToolDefinition {
  return {
    description:
      `Delete stored messages for good${options.replies ? ', with the replies that may repeat them' : ''}. ` +
      'Use it only when the user asks. Find the ids with recall first. If any id is unknown, nothing is deleted.',
    inputSchema: schemaOf({
      ids: { type: 'array', items: { type: 'string' }, description: 'Message ids, exactly as shown.' },
    }),
    async run(input) {
      const ids = checkLabels(checkOptions(input, 'input', ['ids']).ids, 'ids');
      // The middleware erases the request itself before this runs, and the model may have named that too.
      const gone = new Set(await contextOf(scope).read(({ store }) => store.forgottenAmong(ids)));
      const { length } = (
        await scope.forget(
          ids.filter((id) => !gone.has(id)),
          options,
        )
      ).forgotten;
      return `Forgot ${length} ${length === 1 ? 'message' : 'messages'}.`;
    },
  };
}
