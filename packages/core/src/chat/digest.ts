import { digest } from '../base/digest.ts';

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
