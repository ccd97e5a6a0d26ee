import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ShownMessage } from '@verbatim-memory/core/adapter';
import { digest } from '@verbatim-memory/import/internal/digest';
import type { Settings } from '../settings.ts';
import { writeStateFile } from '../state-file.ts';
import type { Announced } from './announced.ts';
import type { SpeechIndex } from './codex-index.ts';
import type { Report } from './error-log.ts';
import { parseObject } from './event.ts';
import type { Provisional } from './provisional.ts';

/** What the hooks of one chat tell each other: paths, offsets, ids and hashes, never words. Losing it loses no memory. */
export interface ChatState {
  host: string;
  sessionId: string | undefined;
  transcript: string | undefined;
  cwd: string | undefined;
  /** Where the next reading starts, and the turn in force there. */
  offset: number;
  turn: string;
  isProgramsTurn?: boolean | undefined;
  speech?: SpeechIndex | undefined;
  /** How far the transcript has been read, and a hash of the bytes just before that point. */
  readTo: number;
  fingerprint: string;
  /** The messages from `offset` on that the store has already been offered. */
  offered: string[];
  provisional: Provisional[];
  /** The `chats` of its `PrivateTurns`: its own id while the latest prompt has a private passage. */
  privateChats: string[];
  /** The latest messages of a chat that is stored from its events. */
  announced: Announced[];
  /** How often such a chat has had the same words, by their hash. Without it, a repeat passes for the first time. */
  timesSaid: Record<string, number>;
  /** Stored messages that the model sees because they were said in this chat. */
  own: string[];
  /** Those that it sees because a hook injected them. */
  injected: string[];
  /** Those of which a hook injected only some parts, and those of shared scopes. */
  injectedInPart: ShownMessage[];
  /** When the context was last emptied, in epoch milliseconds. */
  compactedAt: number;
  /** How the model got the brief, or that the next prompt must bring it. */
  brief?: 'atStart' | 'withPrompt' | 'owed';
  /** The project that has been given the messages under its earlier labels. */
  adoptedFor?: string;
}

export const UNREAD: Pick<ChatState, 'offset' | 'turn' | 'readTo' | 'fingerprint' | 'offered' | 'own' | 'speech'> = {
  speech: undefined,
  offset: 0,
  turn: '',
  readTo: 0,
  fingerprint: '',
  offered: [],
  own: [],
};

/** After this the model sees nothing of what was said or injected. */
export function emptiedContext(): Partial<ChatState> {
  return { own: [], injected: [], injectedInPart: [], compactedAt: Date.now() };
}

const VERSION = 1;
/** More messages than a context window holds. */
const MAX_IDS = 4000;
/** Claude Code deletes its transcripts after as long. */
const KEEP_MS = 30 * 24 * 60 * 60 * 1000;

export class Chat {
  readonly path: string;
  readonly #report: Report;
  /** A full or read-only home folder costs a hook its shortcuts, not its work. */
  #unsaved: ChatState | undefined;

  constructor(path: string, report: Report) {
    this.path = path;
    this.#report = report;
  }

  static of(settings: Settings, key: string, report: Report): Chat {
    return new Chat(join(chatsFolder(settings.home), `${scopePrefix(settings)}${digest(20, key)}.json`), report);
  }

  /** A missing or damaged file counts as a new chat. */
  read(): ChatState {
    if (this.#unsaved) return this.#unsaved;
    const fresh: ChatState = {
      ...UNREAD,
      host: 'claude-code',
      sessionId: undefined,
      transcript: undefined,
      cwd: undefined,
      provisional: [],
      privateChats: [],
      announced: [],
      timesSaid: {},
      injected: [],
      injectedInPart: [],
      compactedAt: 0,
    };
    try {
      const saved = parseObject(readFileSync(this.path, 'utf8'));
      return saved?.version === VERSION ? { ...fresh, ...saved } : fresh;
    } catch {
      return fresh;
    }
  }

  /** Reads afresh and changes only the given fields, since another hook may have written meanwhile. */
  update(change: (state: ChatState) => Partial<ChatState>): void {
    const before = this.read();
    const state = { ...before, ...change(before), version: VERSION };
    state.own = [...new Set(state.own)].slice(-MAX_IDS);
    state.injected = [...new Set(state.injected)].slice(-MAX_IDS);
    state.injectedInPart = state.injectedInPart.slice(-MAX_IDS);
    const text = JSON.stringify(state);
    if (text === JSON.stringify(before)) return;
    try {
      writeStateFile(this.path, text);
      this.#unsaved = undefined;
    } catch (error) {
      if (!this.#unsaved) this.#report(error);
      this.#unsaved = state;
    }
  }
}

export function chatsFolder(home: string): string {
  return join(home, 'chats');
}

/** This scope's chats, the latest first. Files of any scope that have long lain unused are deleted on the way. */
export function sweepChats(settings: Settings, report: Report): Chat[] {
  const folder = chatsFolder(settings.home);
  const prefix = scopePrefix(settings);
  const kept: { path: string; usedAt: number }[] = [];
  for (const name of readdirSync(folder)) {
    if (!/^[\da-f]+-[\da-f]+\.json(\.\d+\.tmp)?$/.test(name)) continue;
    const path = join(folder, name);
    const usedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - usedAt > KEEP_MS) rmSync(path, { force: true });
    else if (name.startsWith(prefix) && name.endsWith('.json')) kept.push({ path, usedAt });
  }
  return kept.sort((a, b) => b.usedAt - a.usedAt).map(({ path }) => new Chat(path, report));
}

/** What one store has read says nothing of another. */
function scopePrefix({ database, userId, agentId }: Settings): string {
  return `${digest(10, database, userId, agentId ?? '')}-`;
}
