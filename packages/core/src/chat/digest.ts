import { createHash } from 'node:crypto';

/** Stands for text in notes that must outlive it. Each part's length goes in, so parts cannot run together. */
export function digest(...parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('base64url').slice(0, 16);
}

/** Clients trim a reply, or split and join its parts, before they send it back. */
export function digestReply(text: string): string {
  return digest(text.replace(/\s+/g, ''));
}

/** Covers the bytes, text and addresses that a framework's file parts hold, however they are nested. */
export function digestFiles(files: unknown): string {
  if (typeof files === 'string' || files instanceof Uint8Array) return digest(files);
  if (files instanceof URL) return digest(files.href);
  return typeof files === 'object' && files !== null ? digest(...Object.values(files).map(digestFiles)) : '';
}
