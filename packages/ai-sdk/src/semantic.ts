import type { Embedder, Scorer } from '@verbatim-memory/core';
import { scoresInOrder } from '@verbatim-memory/core/adapter';
import { invalid } from '@verbatim-memory/core/internal';
import { type EmbeddingModel, embedMany, type JSONValue } from 'ai';

type ProviderOptions = Record<string, Record<string, JSONValue>>;

export interface EmbedderOptions {
  /** Any of the AI SDK's embedding models. */
  model: EmbeddingModel;
  /** The length of the model's vectors. */
  dimensions: number;
  /** Stored vectors are tagged with this. Default: the provider's and the model's names, and `dimensions`. */
  id?: string;
  /** A function suits a provider that wants to be told whether it embeds a query or a document. */
  providerOptions?: ProviderOptions | ((kind: 'query' | 'document') => ProviderOptions);
}

/** For `openMemory({ embedder })`. */
export function modelEmbedder(options: EmbedderOptions): Embedder {
  if (!options?.model) throw invalid('options.model', 'must be an embedding model');
  const { model, dimensions, providerOptions } = options;
  const name = typeof model === 'string' ? model : `${model.provider}/${model.modelId}`;
  return {
    id: options.id ?? `${name}@${dimensions}`,
    dimensions,
    async embed(values, { kind, signal }) {
      const { embeddings } = await embedMany({
        model,
        values,
        abortSignal: signal,
        providerOptions: typeof providerOptions === 'function' ? providerOptions(kind) : providerOptions,
      });
      return embeddings;
    },
  };
}

/** Spelt out, since ai 5 has no reranking to import. */
export interface RerankingModel {
  /** Ranks the documents for the query. */
  doRerank(options: {
    query: string;
    documents: { type: 'text'; values: string[] };
    topN: number;
    abortSignal: AbortSignal;
    providerOptions?: ProviderOptions;
  }): PromiseLike<{ ranking: { index: number; relevanceScore: number }[] }>;
}

export interface ScorerOptions {
  /** A provider's reranking model: the object, not its name. */
  model: RerankingModel;
  /** Passed on with each call. */
  providerOptions?: ProviderOptions;
}

/** For `openMemory({ scorer })` and `fitContext`. */
export function modelScorer(options: ScorerOptions): Scorer {
  if (typeof options?.model?.doRerank !== 'function') {
    throw invalid('options.model', "must be a provider's reranking model, not its name");
  }
  const { model, providerOptions } = options;
  return async (query, values, { signal }) => {
    const documents = { type: 'text' as const, values };
    const request = { query, documents, topN: values.length, abortSignal: signal, providerOptions };
    return scoresInOrder((await model.doRerank(request)).ranking, values.length);
  };
}
