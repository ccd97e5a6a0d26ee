import { checkDate, checkTimeZone } from '../../base/date-fields.ts';
import {
  checkBoolean,
  checkBudget,
  checkLabel,
  checkLabels,
  checkOptions,
  checkSignal,
  invalid,
  isRecord,
  optional,
} from '../../base/fields.ts';
import type { ChatLine } from '../../base/types/recall.ts';
import type { RecallRequest } from '../../block/request.ts';
import type { Settings } from '../../store/scope-context.ts';
import { checkCursor } from './list-options.ts';
import { checkRole } from './message.ts';
import { checkWhere } from './where.ts';

const BRIEF_OPTIONS = ['budget', 'now', 'timeZone', 'where', 'project', 'exclude', 'showIds', 'signal'] as const;

export function checkQuery(value: unknown): string {
  if (typeof value !== 'string') throw invalid('query', 'must be a string');
  return value.toWellFormed();
}

export function checkRecallOptions(value: unknown, settings: Settings): RecallRequest {
  const options = checkOptions(value, 'options', [...BRIEF_OPTIONS, 'strict', 'explain', 'chat', 'cursor']);
  return {
    budget: optional(options.budget, 'budget', checkBudget) ?? settings.budget,
    now: optional(options.now, 'now', checkDate) ?? Date.now(),
    timeZone: optional(options.timeZone, 'timeZone', checkTimeZone) ?? settings.timeZone,
    filter: optional(options.where, 'where', checkWhere),
    project: optional(options.project, 'project', checkLabel),
    exclude: optional(options.exclude, 'exclude', checkLabels) ?? [],
    shown: [],
    chat: optional(options.chat, 'chat', checkChat) ?? [],
    wordVectors: settings.wordVectors,
    showIds: optional(options.showIds, 'showIds', checkBoolean) ?? false,
    strict: optional(options.strict, 'strict', checkBoolean) ?? false,
    explain: optional(options.explain, 'explain', checkBoolean) ?? false,
    cursor: optional(options.cursor, 'cursor', (cursor, name) => checkCursor(cursor, name, 'recall')),
    signal: optional(options.signal, 'signal', checkSignal),
  };
}

/** Other fields are let through, so that stored messages can be passed as they are. */
function checkChat(value: unknown, name: string): ChatLine[] {
  if (!Array.isArray(value)) throw invalid(name, 'must be an array of { role, content }');
  return Array.from(value, (line: unknown, index) => {
    const field = `${name}[${index}]`;
    if (!isRecord(line)) throw invalid(field, 'must be an object such as { role: "user", content: "…" }');
    if (typeof line.content !== 'string') throw invalid(`${field}.content`, 'must be a string');
    return { role: checkRole(line.role, `${field}.role`), content: line.content };
  });
}

export function checkBriefOptions(value: unknown, settings: Settings): RecallRequest {
  return checkRecallOptions(checkOptions(value, 'options', BRIEF_OPTIONS), settings);
}
