import { checkDate } from '../../base/date-fields.ts';
import {
  checkBoolean,
  checkChoice,
  checkFunction,
  checkLabel,
  checkOptions,
  checkSignal,
  optional,
} from '../../base/fields.ts';
import type { BackfillOptions, Resolution } from '../../base/types/scope.ts';
import type { PruneRequest } from '../../forget/prune.ts';

export function checkBackfillOptions(value: unknown): BackfillOptions {
  const options = checkOptions(value, 'options', ['extract', 'onEstimate', 'onProgress', 'signal']);
  return {
    extract: optional(options.extract, 'extract', checkBoolean),
    onEstimate: optional(options.onEstimate, 'onEstimate', checkFunction<BackfillOptions['onEstimate']>),
    onProgress: optional(options.onProgress, 'onProgress', checkFunction<BackfillOptions['onProgress']>),
    signal: optional(options.signal, 'signal', checkSignal),
  };
}

export function checkPruneOptions(value: unknown): PruneRequest {
  const options = checkOptions(value, 'options', ['until', 'dryRun', 'signal']);
  return {
    until: checkDate(options.until, 'until'),
    dryRun: optional(options.dryRun, 'dryRun', checkBoolean) ?? false,
    signal: optional(options.signal, 'signal', checkSignal),
  };
}

/** Whether `check` is to repair what it finds. */
export function checkRepair(value: unknown): boolean {
  const { repair } = checkOptions(value, 'options', ['repair']);
  return optional(repair, 'repair', checkBoolean) ?? false;
}

export function checkResolution(value: unknown): Resolution {
  const { id, verdict } = checkOptions(value, 'resolution', ['id', 'verdict']);
  return { id: checkLabel(id, 'id'), verdict: checkChoice(verdict, 'verdict', ['replaced', 'both']) };
}
