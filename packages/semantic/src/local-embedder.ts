import { type Embedder, MemoryError } from '@verbatim-memory/core';
import { type Loadable, localModel, type ModelOptions, outputOf } from './model.ts';

const DEFAULT_MODEL = 'Xenova/all-MiniLM-L6-v2';
const DEFAULT_DIMENSIONS = 384;

export interface LocalEmbedderOptions extends ModelOptions {
  /** The length of the model's vectors. Default 384. */
  dimensions?: number;
  /** Tags the stored vectors. Default: `model`. Set it if a model's folder may move, or all is embedded again. */
  id?: string;
}

/**
 * An `embedder` for mean-pooled sentence models. It loads on first use.
 *
 * @example
 * const memory = openMemory({ database: 'memory.db', embedder: localEmbedder() });
 * await memory.scope({ userId: 'ada' }).backfill(); // for messages stored without it
 */
export function localEmbedder(options: LocalEmbedderOptions = {}): Embedder & Loadable {
  const { model: name = DEFAULT_MODEL, dimensions = DEFAULT_DIMENSIONS, id = name } = options;
  const model = localModel('AutoModel', name, options);
  return {
    id,
    dimensions,
    load: model.load,
    async embed(texts, call) {
      const vectors: Float32Array[] = [];
      for (const text of texts) {
        call?.signal?.throwIfAborted();
        const states = outputOf(await model.run(text), 'last_hidden_state');
        const vector = states.mean(1).normalize(2, -1).data as Float32Array;
        if (vector.length !== dimensions) {
          const message = `dimensions is ${dimensions}, but ${name} gives ${vector.length}.`;
          throw new MemoryError('INVALID_INPUT', message, { field: 'dimensions' });
        }
        vectors.push(vector);
      }
      return vectors;
    },
  };
}
