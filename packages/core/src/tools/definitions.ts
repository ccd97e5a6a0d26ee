import { checkBoolean, optional } from '../base/fields.ts';
import { bindScope, type ReaderBinding } from './binding.ts';
import { forgetTool } from './forget-tool.ts';
import { recallTool } from './recall-tool.ts';
import { rememberTool } from './remember-tool.ts';
import type { ToolDefinition } from './tool.ts';

export interface ToolOptions extends ReaderBinding {
  /** Labels what the remember tool stores. */
  sessionId?: string | undefined;
  /** Labels what is stored, and is favoured by recall. */
  project?: string | undefined;
  /** An IANA name, for the dates that recall shows. Default: the memory's. */
  timeZone?: string | undefined;
  /** The most tokens that one recall may return. Default: the memory's budget. */
  budget?: number | undefined;
  /** Adds the forget tool, and shows message ids in what is recalled. Default `false`. */
  forget?: boolean | undefined;
}

export type ToolDefinitions = {
  recall: ToolDefinition;
  remember: ToolDefinition;
  forget?: ToolDefinition;
};

/** The scope is bound here, so no input from a model can reach another. */
export function defineTools(options: ToolOptions): ToolDefinitions {
  const { scope } = bindScope(options, ['shared', 'sessionId', 'project', 'timeZone', 'budget', 'forget']);
  const { sessionId, project, timeZone, budget } = options;
  const mayForget = optional(options.forget, 'options.forget', checkBoolean);
  const tools = {
    recall: recallTool(scope, { budget, project, timeZone, showIds: mayForget }),
    remember: rememberTool(scope, { sessionId, project }),
  };
  return mayForget ? { ...tools, forget: forgetTool(scope, { replies: true }) } : tools;
}
