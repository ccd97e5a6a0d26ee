import type { Memory } from '@verbatim-memory/core';
import { type ImportReport, importFiles } from '@verbatim-memory/import';
import type { Memory as Mem0 } from 'mem0ai/oss';

export async function moveUser(mem0: Mem0, memory: Memory, userId: string): Promise<ImportReport> {
  // Without topK, Mem0 gives only 20.
  const page = await mem0.getAll({ filters: { user_id: userId }, topK: 100_000 });
  return importFiles(memory, [{ name: 'mem0.json', bytes: Buffer.from(JSON.stringify(page)) }], { byUser: true });
}
