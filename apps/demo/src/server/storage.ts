import { modelExtractor } from '@verbatim-memory/ai-sdk';
import { type Memory, type MemoryOptions, openMemory } from '@verbatim-memory/core';
import type { Database } from 'better-sqlite3';
import { openJournal } from './chat/journal.ts';
import { connectModel } from './chat/models.ts';
import { dataFolder, filesIn, modelChoice, openedMemory } from './config.ts';
import { onShutdown } from './shutdown.ts';

export interface Switches {
  gate: boolean;
  extractor: boolean;
}

export interface Storage {
  /** The middleware takes these settings from its memory, so the switches choose among several that share one store. */
  memoryWith(switches: Switches): Memory;
  journal: Database;
  close(): Promise<void>;
}

/** A local model can take this long to label one message. */
const EXTRACTOR_TIMEOUT_MS = 45_000;

export function openStorage(folder: string): Storage {
  const files = filesIn(folder);
  const existing = openedMemory()?.database;
  // A coding agent's memory keeps secrets out, and so must whatever is added to it here.
  const options = { database: existing ?? files.memory, redactSecrets: existing !== undefined };
  const memories = new Map<string, Memory>();
  const memoryWith = ({ gate, extractor }: Switches): Memory => {
    const key = `${gate} ${extractor}`;
    const memory = memories.get(key) ?? openMemory({ ...options, gate, ...(extractor && extractorOptions()) });
    memories.set(key, memory);
    return memory;
  };
  const journal = openJournal(files.journal);
  const close = async (): Promise<void> => {
    for (const memory of memories.values()) await memory.close();
    journal.close();
  };
  return { memoryWith, journal, close };
}

function extractorOptions(): Pick<MemoryOptions, 'extractor' | 'modelTimeout'> {
  const choice = modelChoice();
  return { extractor: choice && modelExtractor({ model: connectModel(choice) }), modelTimeout: EXTRACTOR_TIMEOUT_MS };
}

let opened: Storage | undefined;

export function storage(): Storage {
  if (!opened) {
    opened = openStorage(dataFolder());
    onShutdown(opened.close);
  }
  return opened;
}
