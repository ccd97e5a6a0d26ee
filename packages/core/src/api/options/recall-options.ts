import {
  checkBoolean,
  checkBudget,
  checkLabel,
  checkLabels,
  checkOptions,
  checkSignal,
  invalid,
  optional,
} from '../../base/fields.ts';
import type { RecallRequest } from '../../retrieval/request.ts';
import type { Settings } from '../../store/scope-context.ts';
import { checkDate, checkTimeZone } from './dates.ts';
import { checkWhere } from './where.ts';

const BRIEF_OPTIONS = ['budget', 'now', 'timeZone', 'where', 'project', 'exclude', 'showIds', 'signal'] as const;

export function checkQuery(value: unknown): string {
  if (typeof value !== 'string') throw invalid('query', 'must be a string');
  return value.toWellFormed();
}

export function checkRecallOptions(value: unknown, settings: Settings): RecallRequest {
  const options = checkOptions(value, 'options', [...BRIEF_OPTIONS, 'strict', 'explain']);
  return {
    budget: optional(options.budget, 'budget', checkBudget) ?? settings.budget,
    now: optional(options.now, 'now', checkDate) ?? Date.now(),
    timeZone: optional(options.timeZone, 'timeZone', checkTimeZone) ?? settings.timeZone,
    filter: optional(options.where, 'where', checkWhere),
    project: optional(options.project, 'project', checkLabel),
    exclude: optional(options.exclude, 'exclude', checkLabels) ?? [],
    showIds: optional(options.showIds, 'showIds', checkBoolean) ?? false,
    strict: optional(options.strict, 'strict', checkBoolean) ?? false,
    explain: optional(options.explain, 'explain', checkBoolean) ?? false,
    signal: optional(options.signal, 'signal', checkSignal),
  };
}

export function checkBriefOptions(value: unknown, settings: Settings): RecallRequest {
  return checkRecallOptions(checkOptions(value, 'options', BRIEF_OPTIONS), settings);
}
