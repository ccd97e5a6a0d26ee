export type {
  ChatOptions as MemoryMiddlewareOptions,
  ChatRequest as MemoryRequestOptions,
  ExtractorUsage,
  RecallEvent,
  RememberEvent,
  ToolOptions as MemoryToolsOptions,
} from '@verbatim-memory/core/adapter';
export { type ExtractorOptions, modelExtractor } from './extractor.ts';
export { type MemoryMiddleware, memoryMiddleware } from './middleware.ts';
export { type EmbedderOptions, modelEmbedder, modelScorer, type ScorerOptions } from './semantic.ts';
export { type MemoryTools, type MemoryToolsWithForget, memoryTools } from './tools.ts';
