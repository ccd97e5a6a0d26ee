import { checkBoolean, checkOptions, invalid, isRecord, optional } from '../../base/fields.ts';
import type { ForgetRequest } from '../../forget/forget.ts';
import type { EchoSource } from '../../forget/list-echoes.ts';
import type { Filter } from '../../search/filter.ts';
import { checkIds } from './ids.ts';
import { checkStatementId } from './statement-options.ts';
import { checkNarrowWhere } from './where.ts';

const OPTIONS = ['replies', 'echoes', 'dryRun', 'allowReturn'] as const;

export function checkForget(target: unknown, options: unknown): ForgetRequest {
  const wanted = checkTarget(target);
  const { replies, echoes, dryRun, allowReturn } = checkOptions(options, 'options', OPTIONS);
  return {
    wanted,
    withReplies: optional(replies, 'replies', checkBoolean) ?? false,
    withEchoes: optional(echoes, 'echoes', checkBoolean) ?? false,
    dryRun: optional(dryRun, 'dryRun', checkBoolean) ?? false,
    allowReturn: optional(allowReturn, 'allowReturn', checkBoolean) ?? false,
  };
}

function checkTarget(target: unknown): string[] | Filter {
  if (typeof target === 'string' || Array.isArray(target)) return checkIds(target);
  if (isRecord(target)) return checkNarrowWhere(checkOptions(target, 'target', ['where']).where, 'where');
  throw invalid('ids', 'must be an id, an array of ids, or { where }');
}

export function checkEchoSource(source: unknown): EchoSource {
  if (!isRecord(source)) return checkIds(source);
  return { statement: checkStatementId(checkOptions(source, 'source', ['statement']).statement) };
}
