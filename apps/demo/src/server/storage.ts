import { type Memory, openMemory } from '@verbatim-memory/core';
import type { Database } from 'better-sqlite3';
import { openJournal } from './chat/journal.ts';
import { dataFolder, filesIn, openedMemory } from './config.ts';
import { onShutdown } from './shutdown.ts';

export interface Storage {
  /** The middleware takes the gate from its memory, so the switch chooses between two that share one file. */
  gated: Memory;
  ungated: Memory;
  journal: Database;
  close(): Promise<void>;
}

export function openStorage(folder: string): Storage {
  const files = filesIn(folder);
  const existing = openedMemory()?.database;
  // A coding agent's memory keeps secrets out, and so must whatever is added to it here.
  const options = { database: existing ?? files.memory, redactSecrets: existing !== undefined };
  const gated = openMemory({ ...options, gate: true });
  const ungated = openMemory(options);
  const journal = openJournal(files.journal);
  const close = async (): Promise<void> => {
    await gated.close();
    await ungated.close();
    journal.close();
  };
  return { gated, ungated, journal, close };
}

let opened: Storage | undefined;

export function storage(): Storage {
  if (!opened) {
    opened = openStorage(dataFolder());
    onShutdown(opened.close);
  }
  return opened;
}
