import { DIGITS, ZERO } from '../../../../packages/core/src/text/word-vectors/word-vectors.ts';
import type { Vector } from './algebra.ts';

const LARGEST_SCALE = DIGITS.length - 1;
const LARGEST_VALUE = ZERO - 1;

/** The string that `readTable` searches. `pieces` must be sorted. */
export function encodeTable(pieces: readonly string[], rows: readonly Vector[]): string {
  const largest = rows.reduce((most, row) => Math.max(most, peakOf(row)), 0);
  const step = largest / (LARGEST_SCALE * LARGEST_VALUE);
  const entries = rows.map((row, place) => {
    const scale = Math.max(1, Math.ceil((peakOf(row) / largest) * LARGEST_SCALE));
    const values = Array.from(row, (value) => DIGITS[ZERO + Math.round(value / (scale * step))]);
    return `${pieces[place]}${DIGITS[scale]}${values.join('')} `;
  });
  return entries.join('');
}

export function tableModule(table: string): string {
  return [
    '// Written by `pnpm bench word-vectors`. Do not edit.',
    '/*! Derived from sentence-transformers/all-MiniLM-L6-v2 (Apache-2.0): its word pieces, with vectors fitted to its own. */',
    `export const TABLE: string = "${table}";`,
    '',
  ].join('\n');
}

function peakOf(row: Vector): number {
  return Math.max(...row.map(Math.abs));
}
