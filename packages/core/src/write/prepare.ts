import type { Warning } from '../base/types/messages.ts';
import { extractLabels } from '../statements/extract.ts';
import { movedMarks } from '../statements/labels.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import { redactSecrets } from '../text/secrets/secrets.ts';
import type { Draft } from './draft.ts';
import { type ScreeningRules, screen } from './screen.ts';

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

/** Asks the extractor about the drafts that may be stored, so that resending a history costs no model calls. */
export async function labelDrafts(
  context: ScopeContext,
  drafts: readonly Draft[],
  rules: ScreeningRules,
): Promise<Warning[]> {
  const { arrivals } = await context.read((tx) => screen(tx, drafts, rules));
  const messages = arrivals.map(({ draft, fields }) => ({ ...fields, index: draft.index }));
  const { labels, warnings } = await extractLabels(context.settings, messages);
  for (const [position, { draft }] of arrivals.entries()) draft.labels = labels[position];
  return warnings;
}
