import type { Embedder, Scope, Scorer } from '@verbatim-memory/core';
import { describeError } from '@verbatim-memory/core/internal';
import type { DownloadProgress } from '@verbatim-memory/semantic';
import { plural } from './plural.ts';
import { printWarning } from './terminal/output.ts';
import { megabytes, percent, showProgress } from './terminal/progress.ts';

interface Loadable {
  load(): Promise<void>;
}

export interface Models {
  scorer: Scorer & Loadable;
  embedder: Embedder & Loadable;
}

/** The package is an optional peer, since its runtime takes hundreds of megabytes. */
export async function importModels(): Promise<Models> {
  const semantic = await import('@verbatim-memory/semantic').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new Error('--semantic needs the package @verbatim-memory/semantic. Install it beside verbatim-memory.');
  });
  const onProgress = ({ model, loaded, total }: DownloadProgress): void =>
    showProgress(() => `Loading ${model}: ${percent(loaded, total)} of ${megabytes(total)}`);
  return {
    scorer: semantic.crossEncoder({ onProgress, model: process.env.VERBATIM_RERANKER || undefined }),
    embedder: semantic.localEmbedder({ onProgress, model: process.env.VERBATIM_EMBEDDER || undefined }),
  };
}

/** The cross-encoder adds time and next to nothing to recall, so a memory gets it only when one is named. */
export function forRecall({ embedder, scorer }: Models): Pick<Models, 'embedder'> & Partial<Models> {
  return process.env.VERBATIM_RERANKER ? { embedder, scorer } : { embedder };
}

/** Ahead of its first call, whose time limit a download could outlast. That call warns if loading failed. */
export async function preload(model: Loadable): Promise<void> {
  await model.load().catch(() => {});
}

/** Embeds the messages that were stored without `--semantic`. Word matching works without them, so it only warns. */
export async function backfill(scope: Scope, embedder: Loadable, signal?: AbortSignal): Promise<void> {
  const onProgress = ({ done, total }: { done: number; total: number }): void =>
    showProgress(() => `Embedding ${plural(total, 'message')}: ${percent(done, total)}`);
  try {
    await embedder.load();
    await scope.backfill({ signal, onProgress });
  } catch (error) {
    if (!signal?.aborted) printWarning(`Some messages are not embedded yet. ${describeError(error)}`);
  }
}
