import { hash } from 'node:crypto';
import type { JsonValue, Metadata } from '../base/types/messages.ts';

/**
 * One digest for each top-level entry, so that every store filters metadata alike without reading JSON.
 * They are stored with the message, so how they are made must not change.
 */
export function metadataTags(json: string): string[] {
  return Object.entries(JSON.parse(json) as Metadata).map((entry) =>
    hash('sha256', canonicalJson(entry), 'base64url').slice(0, 16),
  );
}

function canonicalJson(value: JsonValue): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join()}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, child]) => `${JSON.stringify(key)}:${canonicalJson(child)}`);
  return `{${entries.sort().join()}}`;
}
