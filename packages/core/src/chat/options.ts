import { checkMetadata } from '../api/options/metadata.ts';
import { checkShared } from '../api/options/scope-options.ts';
import { checkWhere } from '../api/options/where.ts';
import { checkTimeZone } from '../base/date-fields.ts';
import {
  checkBoolean,
  checkBudget,
  checkChoice,
  checkFunction,
  checkInteger,
  checkLabel,
  checkOptions,
  invalid,
  isRecord,
} from '../base/fields.ts';
import { LONGEST_TIMER_MS } from '../base/limits.ts';
import type { Metadata, Where } from '../base/types/messages.ts';
import type { Memory } from '../base/types/scope.ts';
import { bothFilters, type Filter } from '../search/filter.ts';
import type { ChatOptions, ChatRequest, ChatSettings } from './types.ts';

type Checks<Options> = { [Key in keyof Options]-?: (value: unknown, name: string) => Options[Key] };

export const SETTING_CHECKS: Checks<ChatSettings> = {
  userId: checkLabel,
  agentId: checkLabel,
  shared: checkShared,
  sessionId: checkLabel,
  project: checkLabel,
  name: checkLabel,
  origin: (value, name) => checkChoice(value, name, ['program'] as const),
  metadata: (value, name) => JSON.parse(checkMetadata(value, name)) as Metadata,
  where: (value, name) => {
    checkWhere(value, name);
    return value as Where;
  },
  timeZone: checkTimeZone,
  budget: checkBudget,
  chatBudget: checkBudget,
  profile: (tokens, name) => tokens !== false && checkBudget(tokens, name),
  recall: checkBoolean,
  remember: checkBoolean,
  rememberTools: (value, name) => {
    if (Array.isArray(value)) return value.map((tool, at) => checkLabel(tool, `${name}[${at}]`));
    if (typeof value === 'boolean') return value;
    throw invalid(name, "must be true, false or a list of tools' names");
  },
  strict: checkBoolean,
  explain: checkBoolean,
};

export function checkMemory(value: unknown, name: string): Memory {
  if (isRecord(value) && typeof value.scope === 'function') return value as unknown as Memory;
  throw invalid(name, 'must be what openMemory() returned');
}

/** Leaves out what is `undefined`, so that the result can be spread over defaults. */
function checkEach<Options>(value: unknown, name: string, checks: Checks<Options>): Partial<Options> {
  const keys = Object.keys(checks) as (keyof Options & string)[];
  const given = checkOptions(value, name, keys);
  const checked: Partial<Options> = {};
  for (const key of keys) {
    if (given[key] !== undefined) checked[key] = checks[key](given[key], `${name}.${key}`);
  }
  return checked;
}

export function checkChatOptions(value: unknown): ChatOptions {
  const options = checkEach<ChatOptions>(value, 'options', {
    memory: checkMemory,
    ...SETTING_CHECKS,
    replay: checkBoolean,
    traceText: checkBoolean,
    timeout: (timeout, name) => checkInteger(timeout, name, LONGEST_TIMER_MS),
    onRecall: checkFunction,
    onRemember: checkFunction,
    onError: checkFunction,
  });
  return { ...options, memory: checkMemory(options.memory, 'options.memory') };
}

export type CallOptions = ChatOptions & ChatRequest & { userId: string; filter: Filter | undefined };

/** `name` is where the framework's users put a request's options. */
export function checkChatRequest(fixed: ChatOptions, value: unknown, name: string): CallOptions {
  const request = checkEach<ChatRequest>(value, name, { ...SETTING_CHECKS, messageId: checkLabel });
  for (const key of ['userId', 'agentId'] as const) {
    // A fixed user fixes the whole scope. Going on would show one scope's memory to a request meant for another.
    const isFixed = fixed.userId !== undefined || fixed[key] !== undefined;
    if (isFixed && request[key] !== undefined && request[key] !== fixed[key]) {
      throw invalid(
        `${name}.${key}`,
        'cannot override the scope fixed in memoryMiddleware() or withMemory(); set it in one place',
      );
    }
  }
  if (fixed.userId !== undefined && request.shared !== undefined) {
    throw invalid(`${name}.shared`, 'cannot widen the scope fixed in memoryMiddleware() or withMemory(); set it there');
  }
  const userId = fixed.userId ?? request.userId;
  if (userId === undefined)
    throw invalid(`${name}.userId`, 'is required, unless memoryMiddleware() or withMemory() is given a userId');
  const metadata = (fixed.metadata || request.metadata) && { ...fixed.metadata, ...request.metadata };
  const [fence, own] = [fixed.where, request.where].map((where) => where && checkWhere(where, 'where'));
  return { ...fixed, ...request, userId, metadata, filter: bothFilters(fence, own) };
}
