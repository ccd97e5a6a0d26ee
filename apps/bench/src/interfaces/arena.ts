import type { Store } from '../peers/store.ts';
import type { VerbatimStore } from '../peers/verbatim-store.ts';
import type { Corpus } from '../speed/corpus.ts';

/** Stores that each hold the first `size` messages of the corpus. */
export interface Arena {
  corpus: Corpus;
  size: number;
  ours: VerbatimStore;
  /** Ours, FTS5 and, up to its largest size, Mem0. */
  stores: Store[];
  /** The home folder in which a hook finds our store. */
  home: string;
  fts5Path: string;
  /** The number of an exchange of the corpus that no store holds yet. Exchange `n` is messages `2n` and `2n + 1`. */
  nextExchange(): number;
}

export interface Row {
  call: string;
  /** In milliseconds, in the order of `stores`. */
  times: number[];
}
