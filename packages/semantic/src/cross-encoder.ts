import type { Scorer } from '@verbatim-memory/core';
import { type Loadable, localModel, type ModelOptions, outputOf } from './model.ts';

/** The ONNX build of cross-encoder/ms-marco-MiniLM-L6-v2. */
const DEFAULT_MODEL = 'Xenova/ms-marco-MiniLM-L-6-v2';
/** A pair is cut at its end, so a long query would push the passage out. */
const MOST_QUERY_CHARACTERS = 640;

/**
 * A `scorer` that reads the question and each passage together. It loads on first use. On the benchmark's
 * data it adds time and next to no recall, so measure it on your own first.
 *
 * @example
 * const memory = openMemory({ database: 'memory.db', scorer: crossEncoder() });
 */
export function crossEncoder(options: ModelOptions = {}): Scorer & Loadable {
  const model = localModel('AutoModelForSequenceClassification', options.model ?? DEFAULT_MODEL, options);
  const score: Scorer = async (query, texts, call) => {
    const scores: number[] = [];
    for (const text of texts) {
      call?.signal?.throwIfAborted();
      const logits = outputOf(await model.run(query.slice(0, MOST_QUERY_CHARACTERS), text), 'logits');
      scores.push(Number(logits.data.at(-1)));
    }
    return scores;
  };
  return Object.assign(score, { load: model.load });
}
