/** For building an adapter to a framework. This entry may change between minor releases; the main one does not. */

export type { BlockLine } from './block/render.ts';
export type { ShownMessage } from './block/request.ts';
export { shownOf } from './block/shown.ts';
export { stripBlocks } from './block/strip-blocks.ts';
export { createChatMemory } from './chat/chat-memory.ts';

export { recallForAgent, recallLessonsFor } from './chat/recall-for-agent.ts';
export type * from './chat/types.ts';
export { namesTopic } from './chat/user-words.ts';
export {
  createModelExtractor,
  type ExtractorUsage,
  type ModelAnswer,
  type ModelRequest,
} from './extractor/model/model-extractor.ts';
export { cutToSize, describeCall, FixFinder, type ToolResult, tellingLines } from './text/tool-fixes.ts';
export { type Bound, bindScope, type ReaderBinding, type ScopeBinding } from './tools/binding.ts';
export { defineTools, type ToolOptions } from './tools/definitions.ts';
export { forgetTool } from './tools/forget-tool.ts';
export { formatLines, linesOf } from './tools/format.ts';
export { listAsBlock, listTranscript } from './tools/listings.ts';
export { scoresInOrder } from './tools/ranking.ts';
export { conflictLines, recallTool } from './tools/recall-tool.ts';
export { rememberTool } from './tools/remember-tool.ts';
export type { ToolDefinition } from './tools/tool.ts';
