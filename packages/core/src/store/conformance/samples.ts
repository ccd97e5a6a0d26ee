import { deepStrictEqual } from 'node:assert';
import type { Store } from '../contract.ts';
import type { MessageRow, Outline, ScopeKey } from '../rows.ts';

export type Checks = Record<string, (store: Store) => Promise<void>>;

export const ADA: ScopeKey = { userId: 'ada', agentId: '' };

/** Text that a careless store would take for syntax, fold together or trim. */
export const AWKWARD_LABELS: readonly string[] = [
  "'; drop table messages; --",
  '"quoted", {braced}',
  'back\\slash\\',
  '\\x00',
  'NULL',
  '%',
  '_',
  '$1',
  'pad',
  'pad ',
  'PAD',
  '1',
  '01',
  'caf\u00e9',
  'cafe\u0301',
  'line\nbreak\r\t',
  '😀'.repeat(128),
];

export function bytes(...values: number[]): Uint8Array {
  return Uint8Array.from(values);
}

export function everyByte(length: number): Uint8Array {
  return Uint8Array.from({ length }, (_, index) => index % 256);
}

export function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

export function row(seq: number, fields: Partial<MessageRow> = {}): MessageRow {
  return {
    seq,
    createdAt: seq * 1000,
    id: `m${seq}`,
    role: 'user',
    name: '',
    sessionId: '',
    project: '',
    content: `Message ${seq}`,
    metadata: '',
    tags: '',
    pinned: false,
    origin: '',
    labels: '',
    marks: '',
    erased: '',
    analysis: bytes(seq % 256),
    statements: '',
    categories: 0,
    ...fields,
  };
}

export function outlineOf(message: MessageRow): Outline {
  const { seq, createdAt, role, name, sessionId, project, analysis, categories } = message;
  return { seq, createdAt, role, name, sessionId, project, analysis, categories };
}

export function seqsOf(rows: readonly { seq: number }[]): number[] {
  return rows.map(({ seq }) => seq);
}

export function insert(store: Store, rows: readonly MessageRow[]): Promise<void> {
  return store.write(ADA, (writer) => writer.insertMessages(rows));
}

/** Bytes count as the same whether they come as a `Buffer` or a `Uint8Array`, and keys may be in any order. */
function plain(value: unknown): unknown {
  if (value instanceof Uint8Array) return { bytes: Buffer.from(value).toString('hex') };
  if (Array.isArray(value)) return value.map(plain);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, field]) => [key, plain(field)]));
}

export function same<T>(actual: T, expected: T): void {
  deepStrictEqual(plain(actual), plain(expected));
}

export function sameInAnyOrder<T>(actual: readonly T[], expected: readonly T[]): void {
  const sorted = (items: readonly T[]): string[] => items.map((item) => JSON.stringify(plain(item))).sort();
  deepStrictEqual(sorted(actual), sorted(expected));
}
