import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { withoutSpaces } from '@verbatim-memory/import/internal/transcripts/claude-code-text';
import { commandArguments, geminiTurn } from '@verbatim-memory/import/internal/transcripts/gemini-speech';
import { TranscriptFile } from '../transcript-file.ts';
import { recordsBackwards, TURN_BYTES } from '../transcript-tail.ts';

/** An event gives a custom command as its template, filled in. Once the turn is over, the transcript has what was typed. */
export function promptAsTyped(transcript: string | undefined, announced: string): string {
  for (const record of recordsBackwards(transcript, TURN_BYTES)) {
    const sent = geminiTurn({ ...record, displayContent: undefined });
    if (sent?.role !== 'user' || withoutSpaces(sent.content) !== withoutSpaces(announced)) continue;
    return commandArguments(record) ?? announced;
  }
  return announced;
}

/**
 * Gemini CLI logs whatever is typed into it, beside its `chats`. A run that it has not logged got its prompt from a
 * script or a pipe, and nothing shows which part of that a person wrote.
 */
export function isUnlogged(transcript: string | undefined, sessionId: string | undefined, prompt: string): boolean {
  if (transcript === undefined || sessionId === undefined) return false;
  const folder = join(dirname(transcript), '..');
  if (!existsSync(join(folder, '.project_root'))) return false;
  const log = TranscriptFile.tail(join(folder, 'logs.json'), TURN_BYTES);
  return !log.includes(sessionId) && !log.includes(JSON.stringify(prompt).slice(1));
}
