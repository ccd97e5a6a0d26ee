import type { PromptMessage } from '../../src/adapter.ts';
import type { ExportRecord, ScopeOptions } from '../../src/index.ts';

/** What a fixture holds, saved beside it so that it does not change when the script that made it does. */
export interface FixtureContents {
  scopes: { key: ScopeOptions; records: ExportRecord[] }[];
  /** A chat whose first turn was given this block. */
  replay: { userId: string; sessionId: string; asked: string; answered: string; block: string };
}

/** A chat that stopped after a tool gave its result, before the model was called again. */
export interface ChatUnderWay {
  request: { userId: string; sessionId?: string; messageId?: string };
  prompt: PromptMessage[];
  /** What was put ahead of the user's messages, by their indexes in the prompt. */
  blocks: [number, string][];
  /** The seal that the next step's reasoning would have been given. */
  seal: string | undefined;
}

export const FIXTURES: URL = new URL('./fixtures/', import.meta.url);
