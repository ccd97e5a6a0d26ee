import { join } from 'node:path';
import type { Embedder, Scorer } from '@verbatim-memory/core';
import { crossEncoder, localEmbedder } from '@verbatim-memory/semantic';
import { scratchFolder } from '../measure/scratch.ts';
import { cachedModels } from './cached-models.ts';

export interface Models {
  embedder: Embedder;
  scorer: Scorer;
}

/** `--reranker` is the name or folder of a cross-encoder, to measure it too; `--cache` a file that keeps the models' answers. */
export const MODEL_FLAGS = {
  data: { type: 'string' },
  reranker: { type: 'string' },
  cache: { type: 'string' },
  threads: { type: 'string', default: '0' },
} as const;

/** Long enough for a first download. */
export const MODEL_TIMEOUT_MS = 600_000;

export function modelsFor(flags: { reranker?: string; cache?: string; threads: string }): {
  live: Models;
  cached: Models;
} {
  const threads = Number(flags.threads);
  const live = { embedder: localEmbedder({ threads }), scorer: crossEncoder({ model: flags.reranker, threads }) };
  return { live, cached: cachedModels(flags.cache ?? join(scratchFolder(), 'answers.db'), live) };
}
