/** For building an adapter to a framework. This entry may change between minor releases; the main one does not. */
export { createChatMemory } from './api/chat/chat-memory.ts';
export type * from './api/chat/types.ts';
export { recallBeside } from './api/recall-beside.ts';
export { type Bound, bindScope, type ReaderBinding, type ScopeBinding } from './api/tools/binding.ts';
export { defineTools, type ToolOptions } from './api/tools/definitions.ts';
export { forgetTool } from './api/tools/forget-tool.ts';
export { type BlockLine, formatLines, linesOf } from './api/tools/format.ts';
export { scoresInOrder } from './api/tools/ranking.ts';
export { conflictLines, recallTool } from './api/tools/recall-tool.ts';
export { rememberTool } from './api/tools/remember-tool.ts';
export type { ToolDefinition } from './api/tools/tool.ts';
export { stripBlocks } from './index/strip-blocks.ts';
export type { ShownMessage } from './retrieval/request.ts';
export { shownOf } from './retrieval/shown.ts';
