import { withoutSpaces } from '@verbatim-memory/import/internal/transcripts/claude-code-text';
import { geminiTurn, isWithin } from '@verbatim-memory/import/internal/transcripts/gemini-speech';
import { recordsBackwards, TURN_BYTES } from '../transcript-tail.ts';

/**
 * The reply in Gemini CLI's event has a space between the pieces that it was streamed in, and repeats some of them:
 * "It is port 80. rt 80." Its transcript has the words as they were said, so that is preferred once it has them all.
 */
export function replyAsWritten(transcript: string | undefined, prompt: string, announced: string): string {
  // A message is written again whenever its tool calls change.
  const steps = new Map<unknown, string>();
  for (const record of recordsBackwards(transcript, TURN_BYTES)) {
    const turn = geminiTurn(record);
    if (!turn || (turn.content === '' && record.displayContent === undefined)) continue;
    if (turn.role === 'assistant') {
      if (!steps.has(record.id)) steps.set(record.id ?? record, turn.content);
      continue;
    }
    const written = [...steps.values()].reverse().join('\n\n');
    const lastWord = announced.trim().split(/\s+/).at(-1) ?? '';
    const isThisTurn = withoutSpaces(turn.content) === withoutSpaces(prompt) && isWithin(written, announced);
    return isThisTurn && written.endsWith(lastWord) ? written : announced;
  }
  return announced;
}
