import { parseArgs } from 'node:util';
import { resolveSettings, type Settings } from '../settings.ts';
import type { HookEventName } from './event.ts';

export interface HookOptions {
  settings: Settings;
  host: string;
  gate: boolean;
  /** In tokens. Absent, each hook has its own default. */
  budget: number | undefined;
  /** In seconds. Absent, each hook has its own default. */
  timeout: number | undefined;
}

/** A person waits for the first three. The others may have a long transcript to read. */
export const DEADLINE_SECONDS: Record<HookEventName, number> = {
  UserPromptSubmit: 4,
  PostToolUseFailure: 4,
  SessionStart: 8,
  Stop: 10,
  PreCompact: 10,
};

/** Lenient, because a hook that refused a flag from another version would turn memory off without a word. */
export function hookOptions(args: string[], env: NodeJS.ProcessEnv = process.env): HookOptions {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    strict: false,
    options: {
      host: text,
      home: text,
      db: text,
      user: text,
      agent: text,
      shared: { ...text, multiple: true },
      'time-zone': text,
    },
  });
  const flag = (name: string): string | undefined => (typeof values[name] === 'string' ? values[name] : undefined);
  const shared =
    values.shared === undefined ? undefined : [values.shared].flat().filter((id) => typeof id === 'string');
  const flags = { shared, db: flag('db'), user: flag('user'), agent: flag('agent'), timeZone: flag('time-zone') };
  return {
    settings: resolveSettings(flags, { ...env, VERBATIM_HOME: flag('home') ?? env.VERBATIM_HOME }),
    host: flag('host') ?? 'claude-code',
    gate: !/^(0|false|off|no)$/i.test(env.VERBATIM_GATE ?? ''),
    budget: positive(env.VERBATIM_HOOK_BUDGET),
    timeout: positive(env.VERBATIM_HOOK_TIMEOUT),
  };
}

function positive(text: string | undefined): number | undefined {
  const value = Number(text);
  return value > 0 && value < 1_000_000 ? value : undefined;
}
