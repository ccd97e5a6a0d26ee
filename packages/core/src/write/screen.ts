import { MemoryError } from '../base/errors.ts';
import { type Span, withoutSpan } from '../base/spans.ts';
import type { Warning } from '../base/types/messages.ts';
import type { RememberOptions, Skipped } from '../base/types/remember.ts';
import { movedMarks } from '../statements/labels.ts';
import { metadataTags } from '../store/metadata-tags.ts';
import { type MessageRow, type Position, readList, writeList } from '../store/rows.ts';
import type { ReadTransaction } from '../store/scope-context.ts';
import type { PrimaryFields } from './analysis/analyse.ts';
import type { Draft } from './draft.ts';

/** A message that is new, or is an edit. */
export interface Arrival {
  draft: Draft;
  fields: PrimaryFields;
  /** The stored message that it edits. */
  replaces: MessageRow | undefined;
}

export interface Screening {
  /** In the caller's order. */
  arrivals: Arrival[];
  /** The stored messages that came again, this time pinned. */
  newlyPinned: Set<MessageRow>;
  skipped: Skipped[];
  warnings: Warning[];
}

export interface ScreeningRules {
  onConflict: NonNullable<RememberOptions['onConflict']>;
  now: number;
}

export function skip(draft: Draft, reason: Skipped['reason']): Skipped {
  return draft.idWasGiven ? { index: draft.index, reason, id: draft.id } : { index: draft.index, reason };
}

/** Sorts drafts by their ids alone. One that comes twice is treated as if the first had been stored already. */
export async function screen(
  { store, state }: ReadTransaction,
  drafts: readonly Draft[],
  { onConflict, now }: ScreeningRules,
): Promise<Screening> {
  const ids = drafts.filter(({ idWasGiven }) => idWasGiven).map(({ id }) => id);
  const stored = new Map((ids.length > 0 ? await store.messagesById(ids) : []).map((row) => [row.id, row]));
  const unknown = ids.filter((id) => !stored.has(id));
  const forgotten = new Set(unknown.length > 0 ? await store.forgottenAmong(unknown) : []);
  const arrivals = new Map<string, Arrival>();
  const { newlyPinned, skipped, warnings }: Omit<Screening, 'arrivals'> = {
    newlyPinned: new Set(),
    skipped: [],
    warnings: [],
  };

  for (const draft of drafts) {
    const earlier = arrivals.get(draft.id);
    const replaces = stored.get(draft.id);
    const known = earlier?.fields ?? replaces;
    if (!/\S/.test(draft.content)) skipped.push(skip(draft, 'empty'));
    else if (forgotten.has(draft.id) || (!known && isPrunable(draft, state.prunedUntil)))
      skipped.push(skip(draft, 'forgotten'));
    else if (known && isSameText(known, draft.content)) {
      skipped.push(skip(draft, 'duplicate'));
      if (earlier) earlier.fields.pinned ||= draft.pinned;
      else if (replaces && draft.pinned && !replaces.pinned) newlyPinned.add(replaces);
    } else if (!known || onConflict === 'replace') {
      if (earlier) skipped.push(skip(earlier.draft, 'duplicate'));
      const fields = primaryFields(draft, known ?? { seq: 0, createdAt: now });
      if (replaces && newlyPinned.delete(replaces)) fields.pinned = true;
      arrivals.set(draft.id, { draft, fields, replaces });
    } else {
      const clash = `The id ${JSON.stringify(draft.id)} is already used by a message with other text`;
      if (onConflict === 'error') {
        throw new MemoryError('ID_CONFLICT', `${clash}. Use a new id, or pass onConflict: "replace" to edit it.`);
      }
      skipped.push(skip(draft, 'duplicate'));
      warnings.push({ code: 'ID_TAKEN', index: draft.index, message: `${clash}, which was kept.` });
    }
  }
  return { arrivals: [...arrivals.values()], newlyPinned, skipped, warnings };
}

/** A message that comes again as it was before a statement was erased from it must not bring those words back. */
function isSameText({ content, erased }: PrimaryFields, text: string): boolean {
  if (text === content) return true;
  const cuts = readList<Span>(erased);
  return cuts.some((_, first) => cuts.slice(first).reduce(withoutSpan, text) === content);
}

/** A message without an id is new, however old its date. */
function isPrunable({ idWasGiven, createdAt, pinned }: Draft, prunedUntil: number | undefined): boolean {
  if (prunedUntil === undefined || createdAt === undefined) return false;
  return idWasGiven && !pinned && createdAt < prunedUntil;
}

/** What the draft leaves out comes from `base`: the row that it edits, or just the time of the call. */
export function primaryFields(draft: Draft, base: Position & Partial<PrimaryFields>): PrimaryFields {
  const metadata = draft.metadata ?? base.metadata ?? '';
  const inherited = base.marks ? movedMarks(readList(base.marks), base.content ?? '', draft.content) : undefined;
  return {
    seq: base.seq,
    id: draft.id,
    role: draft.role,
    content: draft.content,
    createdAt: draft.createdAt ?? base.createdAt,
    name: draft.name ?? base.name ?? '',
    sessionId: draft.sessionId ?? base.sessionId ?? '',
    project: draft.project ?? base.project ?? '',
    metadata,
    tags: metadata === '' ? '' : metadataTags(metadata).join(' '),
    pinned: draft.pinned || (base.pinned ?? false),
    origin: draft.origin ?? base.origin ?? '',
    // An empty list says that the extractor found nothing, which is not the same as not having asked.
    labels: draft.labels ? JSON.stringify(draft.labels) : '',
    marks: writeList(draft.marks ?? inherited),
    erased: writeList(draft.erased),
  };
}
