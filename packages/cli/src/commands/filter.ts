import type { Role, Where } from '@verbatim-memory/core';
import { type Command, Option } from 'commander';
import { dateFlag } from './shared.ts';

export interface FilterFlags {
  project?: string;
  session?: string;
  role?: Role;
  contains?: string;
  since?: string;
  until?: string;
}

/** `--project` is left to each command, since recall favours a project where the others filter by it. */
export function addFilterOptions(command: Command): Command {
  return command
    .option('--session <id>', 'only this chat')
    .addOption(new Option('--role <role>', 'only this role').choices(['user', 'assistant']))
    .option('--contains <text>', 'only messages that hold this word or phrase')
    .option('--since <date>', 'only messages from this date on')
    .option('--until <date>', 'only messages before this date');
}

/** `undefined` when no filter was given. */
export async function whereOf(flags: FilterFlags, timeZone: string): Promise<Where | undefined> {
  const given = Object.entries({
    project: flags.project,
    sessionId: flags.session,
    role: flags.role,
    contains: flags.contains,
    since: await dateFlag('--since', flags.since, timeZone),
    until: await dateFlag('--until', flags.until, timeZone),
  }).filter(([, value]) => value !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}
