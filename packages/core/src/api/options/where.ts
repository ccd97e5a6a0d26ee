import { checkDate } from '../../base/date-fields.ts';
import { checkLabel, checkOptions, invalid, isRecord, optional } from '../../base/fields.ts';
import type { Filter } from '../../search/filter.ts';
import { metadataTags } from '../../store/metadata-tags.ts';
import { SearchedText } from '../../text/searched-text.ts';
import { checkRole } from './message.ts';
import { checkMetadata } from './metadata.ts';

/** Gives `undefined` for a filter that every message would pass. */
export function checkWhere(value: unknown, name: string): Filter | undefined {
  const where = checkOptions(value, name, ['sessionId', 'project', 'role', 'metadata', 'since', 'until', 'contains']);
  // These keep one chat, project or tenant from another, so an unset variable must not let everything through.
  refuseUndefined(where, name, ['sessionId', 'project', 'metadata']);
  if (isRecord(where.metadata)) refuseUndefined(where.metadata, `${name}.metadata`);
  const tags = metadataTags(optional(where.metadata, `${name}.metadata`, checkMetadata) ?? '{}');
  const filter: Filter = {
    sessionId: optional(where.sessionId, `${name}.sessionId`, checkLabel),
    project: optional(where.project, `${name}.project`, checkLabel),
    role: optional(where.role, `${name}.role`, checkRole),
    tags: tags.length > 0 ? tags : undefined,
    since: optional(where.since, `${name}.since`, checkDate),
    until: optional(where.until, `${name}.until`, checkDate),
    contains: optional(where.contains, `${name}.contains`, checkPhrase),
  };
  return Object.values(filter).some((condition) => condition !== undefined) ? filter : undefined;
}

function checkPhrase(value: unknown, name: string): SearchedText[] {
  const phrase = new SearchedText(typeof value === 'string' ? value.toWellFormed() : '');
  if (phrase.isEmpty) throw invalid(name, 'must be a word or a phrase');
  return [phrase];
}

/** For deleting, where no unset variable may widen the filter. */
export function checkNarrowWhere(value: unknown, name: string): Filter {
  const filter = checkWhere(value, name);
  if (!filter || !isRecord(value)) throw invalid(name, 'is empty; to delete everything, call clear()');
  refuseUndefined(value, name);

  return filter;
}

function refuseUndefined(conditions: Record<string, unknown>, name: string, keys = Object.keys(conditions)): void {
  for (const key of keys) {
    if (key in conditions && conditions[key] === undefined)
      throw invalid(`${name}.${key}`, 'is undefined; give it a value or leave it out');
  }
}
