import { checkBoolean, checkChoice, checkOptions, optional } from '../../base/fields.ts';
import type { Settings } from '../../store/scope-context.ts';
import type { Policy, RememberRequest } from '../../write/remember.ts';
import { checkGate } from './gate-settings.ts';
import { checkMessages } from './message.ts';

export function checkRemember(messages: unknown, options: unknown, settings: Settings): RememberRequest {
  const { pin, ...rules } = checkOptions(options, 'options', ['gate', 'dryRun', 'onConflict', 'pin']);
  const policy = checkPolicy(rules, settings);
  const drafts = checkMessages(messages);
  if (optional(pin, 'pin', checkBoolean)) {
    for (const draft of drafts) draft.pinned = true;
  }
  return { policy, drafts };
}

function checkPolicy(rules: Record<string, unknown>, settings: Settings): Policy {
  const { gate, dryRun, onConflict = 'error' } = rules;
  const forThisCall = optional(gate, 'gate', checkGate);
  return {
    gate: forThisCall ? { ...settings.gate, ...forThisCall } : (forThisCall ?? settings.gate),
    dryRun: optional(dryRun, 'dryRun', checkBoolean) ?? false,
    onConflict: checkChoice(onConflict, 'onConflict', ['error', 'skip', 'replace']),
  };
}
