/** The key of a note about one message. Such keys sort as their seqs do, and `Number` reads them. */
export function seqKey(seq: number): string {
  return String(seq).padStart(16, '0');
}
