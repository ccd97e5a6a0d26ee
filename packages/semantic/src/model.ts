import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import type { PreTrainedModel, PreTrainedTokenizer, PretrainedModelOptions, Tensor } from '@huggingface/transformers';
import { MemoryError } from '@verbatim-memory/core';

export interface DownloadProgress {
  model: string;
  file: string;
  /** In bytes. */
  loaded: number;
  total: number;
}

export interface ModelOptions {
  /** A model's name on huggingface.co, or a folder (an absolute path, or one starting with `.`) laid out the same way. */
  model?: string;
  /** Which of the model's ONNX files to use. Default `q8`. */
  dtype?: 'q8' | 'fp32';
  /** Where downloads are kept. Default `~/.cache/verbatim/models`. */
  cacheDir?: string;
  /** Told how far each file's download has come. */
  onProgress?: (progress: DownloadProgress) => void;
  /** Threads for one model call. Default: one a core. On a busy machine 1 is faster, as threads wait by spinning. */
  threads?: number;
}

export interface Loadable {
  /** Downloads and loads the model now, so that the first recall does not wait for it or time out. */
  load(): Promise<void>;
}

export interface LocalModel extends Loadable {
  /** One text, or one pair, at a time: in a batch, padding is wasted work and quantising makes texts affect each other. */
  run(text: string, pair?: string): Promise<Record<string, Tensor | undefined>>;
}

type Architecture = 'AutoModel' | 'AutoModelForSequenceClassification';

/** What these small models were trained on; attention costs the square of it. */
const MOST_TOKENS = 256;
/** Spares the tokenizer text that could never fit. */
const MOST_CHARACTERS = 4000;

export function localModel(architecture: Architecture, model: string, options: ModelOptions): LocalModel {
  let loading: ReturnType<typeof loadModel> | undefined;
  const loaded = (): ReturnType<typeof loadModel> => {
    loading ??= loadModel(architecture, model, options).catch((cause: unknown) => {
      // The next call tries again: the network may be back.
      loading = undefined;
      const reason = cause instanceof Error ? cause.message : String(cause);
      const remedy = 'Check the connection to huggingface.co, or pass a folder that holds the model as `model`.';
      throw new MemoryError('MODEL_UNAVAILABLE', `Cannot load ${model} (${reason}). ${remedy}`, { cause });
    });
    return loading;
  };
  return {
    async load() {
      await loaded();
    },
    async run(text, pair) {
      const { tokenizer, network } = await loaded();
      const settings = { text_pair: pair?.slice(0, MOST_CHARACTERS), truncation: true, max_length: MOST_TOKENS };
      return network(tokenizer(text.slice(0, MOST_CHARACTERS), settings));
    },
  };
}

async function loadModel(
  architecture: Architecture,
  model: string,
  { dtype = 'q8', cacheDir = defaultCacheDir(), onProgress, threads = 0 }: ModelOptions,
): Promise<{ tokenizer: PreTrainedTokenizer; network: PreTrainedModel }> {
  // ONNX Runtime reports usage to its makers unless this is set before it starts.
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
  const transformers = await import('@huggingface/transformers');
  const isFolder = isAbsolute(model) || model.startsWith('.');
  // Given a name, the library asks the hub about its files even when it has them all.
  const folder = isFolder ? resolve(model) : finishedDownload(resolve(cacheDir, model), dtype);
  const source = folder ?? model;
  const settings: PretrainedModelOptions = {
    dtype,
    cache_dir: cacheDir,
    local_files_only: folder !== undefined,
    session_options: { intraOpNumThreads: threads },
    progress_callback:
      onProgress &&
      ((event) => {
        if (event.status === 'progress' && folder === undefined)
          onProgress({ model, file: event.file, loaded: event.loaded, total: event.total });
      }),
  };
  const tokenizer = await transformers.AutoTokenizer.from_pretrained(source, settings);
  return { tokenizer, network: await transformers[architecture].from_pretrained(source, settings) };
}

function finishedDownload(folder: string, dtype: ModelOptions['dtype']): string | undefined {
  const network = dtype === 'fp32' ? 'onnx/model.onnx' : 'onnx/model_quantized.onnx';
  const files = ['config.json', 'tokenizer.json', 'tokenizer_config.json', network];
  return files.every((file) => existsSync(join(folder, file))) ? folder : undefined;
}

function defaultCacheDir(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'verbatim', 'models');
}

export function outputOf(outputs: Record<string, Tensor | undefined>, name: string): Tensor {
  const tensor = outputs[name];
  if (!tensor) throw new MemoryError('MODEL_UNAVAILABLE', `The model gives no ${name}; it is not of the kind needed.`);
  return tensor;
}
