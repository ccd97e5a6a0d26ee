import type { StoredMessage, Warning } from './messages.ts';
import type { StatementRecord } from './statements.ts';

export interface GateSettings {
  /** The combined score a message must reach, from 0 to 1. */
  threshold?: number;
  /** How much each score counts toward the combined one. Each is at least 0. */
  weights?: {
    /** For how unlike the stored messages it is. */
    novelty?: number;
    /** For how much it says that is worth knowing later. */
    salience?: number;
    /** For how far it goes against what is stored. */
    predictionError?: number;
  };
}

/** Each from 0 to 1. */
export interface GateScores {
  novelty: number;
  salience: number;
  predictionError: number;
  combined: number;
  /** The threshold this message faced, after prediction error lowered it. */
  threshold: number;
}

export interface RememberOptions {
  /** Overrides the memory's own setting, for this call. */
  gate?: boolean | GateSettings;
  /** Reports what would be stored and skipped, and writes nothing. */
  dryRun?: boolean;
  /** What a known id with other text does. Default `error`. */
  onConflict?: 'error' | 'skip' | 'replace';
  /** Pins the messages, whatever the gate makes of them, and even if they were stored before. */
  pin?: boolean;
}

export interface Skipped {
  /** The message's position in the call's input. */
  index: number;
  /** Why it was not stored. */
  reason: 'duplicate' | 'empty' | 'forgotten' | 'gate';
  /** Its id, if it was given one. */
  id?: string;
  /** What the gate made of it, if the gate dropped it. */
  scores?: GateScores;
  /** Why the gate dropped it, in a sentence for a person. The wording may change between releases. */
  why?: string;
}

export interface RememberResult {
  /** The messages that were added or edited. */
  stored: StoredMessage[];
  /** The messages that were not, and why. */
  skipped: Skipped[];
  /**
   * The statements that these messages asked to have forgotten. No block shows them any more, and `forgetStatement`
   * erases one for good. Empty on a dry run.
   */
  withdrawn: StatementRecord[];
  /** What degraded. */
  warnings: Warning[];
}
