import { type MessageInput, redactSecrets } from '@verbatim-memory/core';
import type { ImportOptions } from './options.ts';
import type { ImportReport } from './report.ts';

/** The message with the labels that the options give it, and without its secrets. */
export function prepare(message: MessageInput, report: ImportReport, options: ImportOptions): MessageInput {
  const labelled = {
    ...message,
    project: message.project ?? options.project,
    sessionId: message.sessionId ?? options.sessionId,
  };
  if (options.redact === false) return labelled;
  let found = false;
  const redact = (text: string): string => {
    const clean = redactSecrets(text);
    found ||= clean !== text;
    return clean;
  };
  labelled.content = redact(message.content);
  if (message.metadata) {
    labelled.metadata = JSON.parse(
      JSON.stringify(message.metadata, (_, value) => (typeof value === 'string' ? redact(value) : value)),
    );
  }
  if (found) report.redacted += 1;
  return labelled;
}
