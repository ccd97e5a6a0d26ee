import { type StructuredToolInterface, tool } from '@langchain/core/tools';
import { defineTools, type ToolOptions } from '@verbatim-memory/core/adapter';

/**
 * Tools for an agent that chooses when to recall and remember. The scope is bound here; no tool
 * takes it.
 *
 * @example
 * const agent = createAgent({ model, tools: memoryTools({ memory, userId: 'ada' }) });
 */
export function memoryTools(options: ToolOptions): StructuredToolInterface[] {
  return Object.entries(defineTools(options)).map(([name, { description, inputSchema, run }]) =>
    tool((input, config) => run(input, config.signal), { name, description, schema: inputSchema }),
  );
}
