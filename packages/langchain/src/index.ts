export type {
  ChatOptions as WithMemoryOptions,
  ChatRequest as MemoryRequestOptions,
  ExtractorUsage,
  RecallEvent,
  RememberEvent,
} from '@verbatim-memory/core/adapter';
export { VerbatimMemory, type VerbatimMemoryInput } from './chain-memory.ts';
export { VerbatimChatHistory, type VerbatimChatHistoryInput } from './chat-history.ts';
export { type ExtractorOptions, modelExtractor } from './extractor.ts';
export {
  formatDocuments,
  type MemoryDocumentMetadata,
  VerbatimRetriever,
  type VerbatimRetrieverInput,
} from './retriever.ts';
export { type EmbedderOptions, modelEmbedder, modelScorer, type ScorerOptions } from './semantic.ts';
export { type MemoryToolsOptions, memoryTools } from './tools.ts';
export { type ChatModelWithMemory, withMemory } from './with-memory.ts';
