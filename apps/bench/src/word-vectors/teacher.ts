import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { FeatureExtractionPipeline } from '@huggingface/transformers';
import Database from 'better-sqlite3';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
const BATCH = 64;

/** The sentence model that the table learns to imitate. */
export interface Teacher {
  /** Its word pieces. One that continues a word starts with `##`. */
  vocabulary: string[];
  /** Vectors of unit length. Each text meets the model once, however many runs ask. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
}

export async function openTeacher(cacheFile: string): Promise<Teacher> {
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
  const { pipeline } = await import('@huggingface/transformers');
  const model = await pipeline('feature-extraction', MODEL, { dtype: 'q8' });
  mkdirSync(dirname(cacheFile), { recursive: true });
  const cache = new Database(cacheFile);
  cache.exec('pragma journal_mode = wal');
  cache.exec('create table if not exists vectors (text text primary key, floats blob)');
  const select = cache.prepare<[string], Buffer>('select floats from vectors where text = ?').pluck();

  return {
    vocabulary: [...model.tokenizer.get_vocab().keys()],
    async embed(texts) {
      const unseen = [...new Set(texts)].filter((text) => select.get(text) === undefined);
      await embedInto(cache, model, unseen);
      return texts.map((text) => new Float32Array(Uint8Array.from(select.get(text) ?? []).buffer));
    },
  };
}

async function embedInto(
  cache: Database.Database,
  model: FeatureExtractionPipeline,
  texts: readonly string[],
): Promise<void> {
  const insert = cache.prepare('replace into vectors values (?, ?)');
  const save = cache.transaction((batch: string[], vectors: number[][]) => {
    for (const [place, vector] of vectors.entries()) {
      insert.run(batch[place], Buffer.from(Float32Array.from(vector).buffer));
    }
  });
  // A batch is padded to its longest text, so texts of like length go together.
  const byLength = texts
    .map((text) => ({ text, length: model.tokenizer.encode(text).length }))
    .sort((a, b) => a.length - b.length)
    .map(({ text }) => text);
  for (let at = 0; at < byLength.length; at += BATCH) {
    const batch = byLength.slice(at, at + BATCH);
    const output = await model(batch, { pooling: 'mean', normalize: true });
    save(batch, output.tolist() as number[][]);
  }
}
