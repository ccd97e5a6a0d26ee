import type { RunnableConfig } from '@langchain/core/runnables';
import { type StructuredToolInterface, tool } from '@langchain/core/tools';
import { type ChatRequest, defineTools, type ToolDefinition, type ToolOptions } from '@verbatim-memory/core/adapter';
import { invalid } from '@verbatim-memory/core/internal';
import { definedFields, type RunFields, requestOf } from './run-request.ts';

export interface MemoryToolsOptions extends Omit<ToolOptions, 'userId'> {
  /** Whose memory. Left out, each run names its user in `context`, as it does for the middleware. */
  userId?: string | undefined;
}

/**
 * Tools for an agent that chooses when to recall and remember. The scope is bound here or by the run; no tool
 * takes it.
 *
 * @example
 * const agent = createAgent({ model, tools: memoryTools({ memory }) });
 * await agent.invoke({ messages }, { context: { userId: 'ada' } });
 */
export function memoryTools(options: MemoryToolsOptions): StructuredToolInterface[] {
  const isFixed = options?.userId !== undefined;
  // With no user, these only check the other options and describe the tools. They are never run.
  const tools = defineTools(isFixed ? (options as ToolOptions) : { ...options, userId: 'each run' });
  return Object.entries(tools).map(([name, { description, inputSchema, run }]) =>
    tool(
      (input, config) => {
        if (isFixed) return run(input, config.signal);
        const ofRun: Record<string, ToolDefinition> = defineTools(optionsOfRun(options, config));
        return (ofRun[name] as ToolDefinition).run(input, config.signal);
      },
      { name, description, schema: inputSchema },
    ),
  );
}

function optionsOfRun(options: MemoryToolsOptions, config: RunnableConfig & { context?: RunFields }): ToolOptions {
  const { configurable, context = {} } = config;
  const request = requestOf({ ...configurable, ...definedFields(context) }, options, configurable) as ChatRequest;
  const { userId, agentId, shared, sessionId, project, timeZone } = request;
  if (userId === undefined) throw invalid('context.userId', 'is required, unless memoryTools() is given a userId');
  return {
    ...definedFields({ agentId, shared, sessionId, project, timeZone }),
    ...definedFields(options),
    memory: options.memory,
    userId,
  };
}
