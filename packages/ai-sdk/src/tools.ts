import { defineTools, type ToolDefinition, type ToolOptions } from '@verbatim-memory/core/adapter';
import { jsonSchema, type Tool, tool } from 'ai';

export type MemoryTools = {
  /** Searches earlier conversations. */
  recall: Tool<{ query: string }, string>;
  /** Stores words for later ones. */
  remember: Tool<{ text: string; role?: 'user' | 'assistant' }, string>;
};

export type MemoryToolsWithForget = MemoryTools & {
  /** Deletes messages for good. */
  forget: Tool<{ ids: string[] }, string>;
};

function toTool({ description, inputSchema, run }: ToolDefinition): Tool {
  return tool({
    description,
    inputSchema: jsonSchema<unknown>(inputSchema),
    execute: (input, { abortSignal }) => run(input, abortSignal),
  });
}

/**
 * Tools for an agent that chooses when to recall and remember. The scope is bound here; no tool
 * takes it.
 *
 * @example
 * const tools = memoryTools({ memory, userId: 'ada' });
 * await generateText({ model, prompt, tools, stopWhen: stepCountIs(5) });
 */
export function memoryTools(options: ToolOptions & { forget: true }): MemoryToolsWithForget;
/** The `recall` and `remember` tools, for one scope. `forget: true` adds a third. */
export function memoryTools(options: ToolOptions): MemoryTools;
export function memoryTools(options: ToolOptions): Record<string, Tool> {
  return Object.fromEntries(
    Object.entries(defineTools(options)).map(([name, definition]) => [name, toTool(definition)]),
  );
}
