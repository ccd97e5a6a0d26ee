import { Document, type DocumentInterface } from '@langchain/core/documents';
import type { EmbeddingsInterface } from '@langchain/core/embeddings';
import type { Embedder, Scorer } from '@verbatim-memory/core';
import { scoresInOrder } from '@verbatim-memory/core/adapter';
import { invalid } from '@verbatim-memory/core/internal';

export interface EmbedderOptions {
  /** Any LangChain `Embeddings` object. */
  model: EmbeddingsInterface;
  /** Stored vectors are tagged with this, so change it whenever the model changes. */
  id: string;
  /** The length of the model's vectors. */
  dimensions: number;
}

/** For `openMemory({ embedder })`. */
export function modelEmbedder(options: EmbedderOptions): Embedder {
  if (typeof options?.model?.embedDocuments !== 'function') {
    throw invalid('options.model', 'must be a LangChain Embeddings object');
  }
  const { model, id, dimensions } = options;
  return {
    id,
    dimensions,
    embed: (texts, { kind }) =>
      kind === 'query' ? Promise.all(texts.map((text) => model.embedQuery(text))) : model.embedDocuments(texts),
  };
}

/** A document compressor that reranks, such as `CohereRerank`. */
export interface Reranker {
  /** Gives the documents that bear on the query, best first. */
  compressDocuments(documents: DocumentInterface[], query: string): Promise<DocumentInterface[]>;
}

export interface ScorerOptions {
  /** A document compressor that reranks, such as `CohereRerank`. */
  model: Reranker;
}

/** For `openMemory({ scorer })` and `fitContext`. A reranker that gives no scores is scored by its order. */
export function modelScorer(options: ScorerOptions): Scorer {
  if (typeof options?.model?.compressDocuments !== 'function') {
    throw invalid('options.model', 'must be a LangChain document compressor');
  }
  const { model } = options;
  return async (query, texts) => {
    const documents = texts.map((pageContent, index) => new Document({ pageContent, metadata: { index } }));
    const ranked = await model.compressDocuments(documents, query);
    const ranking = ranked.map(({ pageContent, metadata }, place) => ({
      index: metadata.index ?? texts.indexOf(pageContent),
      relevanceScore: metadata.relevanceScore ?? metadata.relevance_score ?? 1 - place / ranked.length,
    }));
    return scoresInOrder(ranking, texts.length);
  };
}
