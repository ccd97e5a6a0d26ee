import type { Warning } from '../base/types/messages.ts';
import { extractLabels } from '../statements/extract.ts';
import { metadataTags } from '../store/metadata-tags.ts';
import { markedOrigin, originTag } from '../store/origin.ts';
import type { MessageRow } from '../store/rows.ts';
import type { ScopeContext } from '../store/scope-context.ts';
import type { PrimaryFields } from './derive.ts';
import type { Draft } from './draft.ts';
import { redactSecrets } from './secrets/secrets.ts';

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
      draft.content = redacted;
      // Their offsets were into the old text.
      draft.labels = undefined;
      warnings.push({ code: 'SECRET_REDACTED', index, message: 'A secret was redacted before storing.' });
    }
  }
  return warnings;
}

export const isEmpty = (draft: Draft): boolean => !/\S/.test(draft.content);

/** Asks the extractor about the drafts that may be stored, so that resending a history costs no model calls. */
export async function labelDrafts(context: ScopeContext, drafts: readonly Draft[], now: number): Promise<Warning[]> {
  const ids = drafts.filter((draft) => draft.idWasGiven).map((draft) => draft.id);
  const { known, forgotten } = await context.read(async ({ store }) => ({
    known: new Map((await store.messagesById(ids)).map((row) => [row.id, row])),
    forgotten: new Set(await store.forgottenAmong(ids)),
  }));
  const fresh = drafts.filter(
    (draft) => !isEmpty(draft) && !forgotten.has(draft.id) && known.get(draft.id)?.content !== draft.content,
  );
  const { labels, warnings } = await extractLabels(
    context.settings,
    fresh.map(({ id, role, content, createdAt, index }) => ({
      role,
      content,
      createdAt: createdAt ?? known.get(id)?.createdAt ?? now,
      index,
    })),
  );
  for (const [position, draft] of fresh.entries()) draft.labels = labels[position];
  return warnings;
}

type Inherited = Pick<MessageRow, 'seq' | 'createdAt'> & Partial<MessageRow>;

/** What the draft leaves out comes from `base`: the row that it edits, or just the time of the call. */
export function primaryFields(draft: Draft, base: Inherited): PrimaryFields {
  const metadata = draft.metadata ?? base.metadata ?? '';
  const origin = draft.origin ?? markedOrigin(base.tags ?? '');
  const tags = metadata === '' ? [] : metadataTags(metadata);
  if (origin !== undefined) tags.push(originTag(origin));
  const fields: PrimaryFields = {
    seq: base.seq,
    id: draft.id,
    role: draft.role,
    content: draft.content,
    createdAt: draft.createdAt ?? base.createdAt,
    name: draft.name ?? base.name ?? '',
    sessionId: draft.sessionId ?? base.sessionId ?? '',
    project: draft.project ?? base.project ?? '',
    metadata,
    tags: tags.join(' '),
    labels: draft.labels ? JSON.stringify(draft.labels) : '',
  };
  if (draft.pinned || base.pinned) fields.pinned = true;
  return fields;
}
