import type { Warning } from '../base/types/messages.ts';
import { movedMarks } from '../statements/labels.ts';
import { redactSecrets } from '../text/secrets/secrets.ts';
import type { Draft } from './draft.ts';

/** The only two things that ever alter a message's text, each reported. */
export function cleanDrafts(drafts: readonly Draft[], shouldRedact: boolean): Warning[] {
  const warnings: Warning[] = [];
  for (const draft of drafts) {
    const { index } = draft;
    if (!draft.content.isWellFormed()) {
      draft.content = draft.content.toWellFormed();
      warnings.push({ code: 'TEXT_REPAIRED', index, message: 'A lone surrogate was replaced with U+FFFD.' });
    }
    const redacted = shouldRedact ? redactSecrets(draft.content) : draft.content;
    if (redacted !== draft.content) {
      // Their offsets were into the old text.
      draft.marks &&= movedMarks(draft.marks, draft.content, redacted, redactSecrets);
      draft.labels = undefined;
      draft.content = redacted;
      warnings.push({ code: 'SECRET_REDACTED', index, message: 'A secret was redacted before storing.' });
    }
  }
  return warnings;
}
