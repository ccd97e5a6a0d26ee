import type { Extractor } from '../base/types/extractor.ts';
import type { Embedder, Scorer } from '../base/types/plugins.ts';
import type { GateSettings } from '../base/types/remember.ts';
import type { ScopeReader, ScopeWriter } from './contract.ts';
import type { Position } from './rows.ts';

/** `openMemory`'s options, checked and with their defaults. */
export interface Settings {
  budget: number;
  timeZone: string;
  gate: GateSettings | false;
  changes: boolean;
  redactSecrets: boolean;
  wordVectors: boolean;
  scorer: Scorer | undefined;
  embedder: Embedder | undefined;
  extractor: Extractor | undefined;
  modelTimeout: number;
}

/** Totals that the index keeps for a scope. */
export interface IndexState {
  /** Messages up to this seq are in the postings; later ones are searched from their rows. */
  postedUpTo: number;
  /** The size of the messages that are not in the postings yet. */
  pendingBytes: number;
  passages: number;
  terms: number;
  tokens: number;
}

/** A digest of the chat's id, when its last dropped message was said, and when its last dropped request for work was. */
export type DroppedChat = [chat: string, saidAt: number, askedAt: number];

/** One small record a scope, read with every transaction and saved with every write. */
export interface ScopeState {
  /** The version of the code that made the derived data. */
  derivedVersion: number;
  /** Set while the derived data is being rebuilt: the last seq done. */
  rebuiltUpTo?: number;
  /** Messages from this seq on may have been stored with `changes: false`, and wait to be linked. */
  unlinkedFrom?: number;
  lastSeq: number;
  messages: number;
  /** A new random value whenever a message is deleted or edited or the index is rebuilt, so that a cache can tell it is stale. */
  epoch: string;
  /** Likewise whenever postings change. It is no counter, since a restored backup would count the same again. */
  lastPosting?: string;
  index: IndexState;
  /** Set by the first verdict, so that other scopes never look for any. */
  hasVerdicts?: boolean;
  /** Every bit that any row's `categories` has had, so that most scopes never look for the rare ones. */
  categories?: number;
  /** No claim was filed from a later message than this one. */
  latestClaim?: Position;
  /** What was said before this moment has been pruned, and is not stored again under an id. */
  prunedUntil?: number;
  /** By a digest of its project, the latest chat of which the gate dropped something. */
  droppedChats?: Record<string, DroppedChat>;
  /** Every message up to `upTo` has a vector from this model. */
  embedded?: { model: string; upTo: number };
}

export interface ReadTransaction {
  store: ScopeReader;
  state: ScopeState;
  /** The memory was opened with `changes: false`. */
  ignoresChanges?: boolean;
}

/** Changes to `state` are saved when the work ends. */
export interface WriteTransaction extends ReadTransaction {
  store: ScopeWriter;
}

export interface SharedContext {
  label: string;
  /** Its `write` rejects. */
  context: ScopeContext;
}

/** What every operation on a scope is given. Transactions do not nest, and no model is called inside one. */
export interface ScopeContext {
  settings: Settings;
  /** The same for every `Scope` of one user and agent, and for no other. */
  cacheKey: string;
  /** The scopes that are read beside this one. */
  shared: readonly SharedContext[];
  read<T>(work: (tx: ReadTransaction) => Promise<T>): Promise<T>;
  write<T>(work: (tx: WriteTransaction) => Promise<T>): Promise<T>;
}
