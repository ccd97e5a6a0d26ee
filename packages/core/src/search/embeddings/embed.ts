import { withDeadline } from '../../base/deadline.ts';
import { readNumbers } from '../../base/model-numbers.ts';
import type { Embedder } from '../../base/types/plugins.ts';
import { toUnitLength } from './vector-format.ts';

/** Within what hosted embedding models take in one request, and a second or so for a local one. */
const TEXTS_PER_CALL = 32;

export interface EmbedOptions {
  kind: 'query' | 'document';
  timeout: number;
  signal?: AbortSignal | undefined;
}

/** Unit vectors, one for each text. Throws if the embedder fails, hangs or answers in the wrong shape. */
export async function embedTexts(
  embedder: Embedder,
  texts: readonly string[],
  { kind, timeout, signal }: EmbedOptions,
): Promise<Float32Array[]> {
  const vectors: Float32Array[] = [];
  for (let start = 0; start < texts.length; start += TEXTS_PER_CALL) {
    const batch = texts.slice(start, start + TEXTS_PER_CALL);
    const answer = await withDeadline(timeout, signal, (signal) => embedder.embed([...batch], { kind, signal }));
    if (!Array.isArray(answer) || answer.length !== batch.length) {
      throw new TypeError(`expected an array of ${batch.length} vectors`);
    }
    for (const vector of answer) vectors.push(toUnitLength(readNumbers(vector, embedder.dimensions)));
  }
  return vectors;
}
