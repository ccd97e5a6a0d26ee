import { checkChoice, checkOptions, invalid, optional } from '../../base/fields.ts';
import type { Status } from '../../base/types/messages.ts';
import type { Filter } from '../../search/filter.ts';
import { checkDecided } from '../../statements/labels.ts';
import { STATUSES } from '../../statements/stored.ts';
import type { Position } from '../../store/rows.ts';
import type { UpdateRequest } from '../../write/update-statement.ts';
import { checkListOptions } from './list-options.ts';

export interface StatementPage {
  filter: Filter;
  status: Status | undefined;
  /** The message and the offset in it that the last page ended on. */
  after: (Position & { start: number }) | undefined;
  limit: number;
}

export function checkStatementListOptions(value: unknown): StatementPage {
  const { cursor, status, ...others } = checkOptions(value, 'options', ['limit', 'cursor', 'status', 'where']);
  const parts = typeof cursor === 'string' ? /^(-?\d{1,15})_(\d{1,9})_(\d{1,9})$/.exec(cursor) : null;
  if (cursor !== undefined && !parts) throw invalid('cursor', 'must be one that statements() returned');
  return {
    ...checkListOptions(others),
    status: optional(status, 'status', checkStatus),
    after: parts ? { createdAt: Number(parts[1]), seq: Number(parts[2]), start: Number(parts[3]) } : undefined,
  };
}

/** It may be longer than a label, since it holds its message's id. */
export function checkStatementId(value: unknown): string {
  if (typeof value === 'string' && value !== '' && !value.includes('\0')) return value.toWellFormed();
  throw invalid('id', 'must be the id of a statement, as statements() gives it');
}

export function checkStatementUpdate(id: unknown, update: unknown): UpdateRequest {
  const given = checkOptions(update, 'update', ['status', 'profile', 'private', 'until']);
  const status = optional(given.status, 'update.status', checkStatus);
  const labels = checkDecided(given, 'update.');
  if (!status && Object.keys(labels).length === 0)
    throw invalid('update', 'must give a status, profile, private or until');
  return { id: checkStatementId(id), status, labels };
}

const checkStatus = (value: unknown, name: string): Status => checkChoice(value, name, STATUSES);
