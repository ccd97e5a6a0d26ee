import type { StoredMessage, Warning } from './messages.ts';

export interface GateSettings {
  /** The combined score a message must reach, from 0 to 1. */
  threshold?: number;
  weights?: { novelty?: number; salience?: number; predictionError?: number };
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
  gate?: boolean | GateSettings;
  /** Reports what would be stored and skipped, and writes nothing. */
  dryRun?: boolean;
  /** What a known id with other text does. Default `error`. */
  onConflict?: 'error' | 'skip' | 'replace';
}

export interface Skipped {
  index: number;
  reason: 'duplicate' | 'empty' | 'forgotten' | 'gate';
  id?: string;
  scores?: GateScores;
}

export interface RememberResult {
  stored: StoredMessage[];
  skipped: Skipped[];
  warnings: Warning[];
}
