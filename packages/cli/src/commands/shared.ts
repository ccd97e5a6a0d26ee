import { accessSync } from 'node:fs';
import type { Memory, Scope } from '@verbatim-memory/core';
import { withoutPasswords } from '@verbatim-memory/core/internal';
import { quote } from '@verbatim-memory/import/internal/describe';
import { type Command, InvalidArgumentError } from 'commander';
import { withScope } from '../open-scope.ts';
import { backfill, forRecall, importModels, preload } from '../semantic.ts';
import { isFile, resolveSettings, type SettingFlags, type Settings } from '../settings.ts';

export interface GlobalFlags extends SettingFlags {
  json?: boolean;
}

export type CommandSettings = Settings & { timeZone: string };

/** A person at a terminal reads and writes dates in the system's zone. */
export function settingsOf(flags: GlobalFlags): CommandSettings {
  const settings = resolveSettings(flags);
  const systemZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return {
    ...settings,
    timeZone: settings.timeZone ?? (systemZone && systemZone !== 'Etc/Unknown' ? systemZone : 'UTC'),
  };
}

/** Looking into a database file that is not there finds nothing, and must not leave one behind. */
export function withoutCreating(settings: Settings): Settings {
  return isMissing(settings.database) ? { ...settings, database: ':memory:' } : settings;
}

export function isMissing(database: string): boolean {
  try {
    if (isFile(database)) accessSync(database);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT';
  }
}

/** For the commands that `--semantic` changes: messages stored without it are embedded first. */
export async function withModels<T>(
  settings: Settings,
  { ranks, ...options }: { ranks?: boolean; redactSecrets?: boolean },
  work: (scope: Scope, memory: Memory) => Promise<T>,
): Promise<T> {
  if (!settings.semantic) return withScope(settings, options, work);
  const models = forRecall(await importModels());
  return withScope(settings, { ...options, ...models }, async (scope, memory) => {
    await backfill(scope, models.embedder);
    if (ranks && models.scorer) await preload(models.scorer);
    return work(scope, memory);
  });
}

export function describeScope({ userId, agentId, database }: Settings): string {
  const agent = agentId === undefined ? '' : ` and agent ${quote(agentId)}`;
  return `user ${quote(userId)}${agent} in ${withoutPasswords(database)}`;
}

export function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Use a whole number of at least 1.');
}

export async function dateFlag(flag: string, text: string | undefined, timeZone: string): Promise<number | undefined> {
  if (text === undefined) return undefined;
  const { readDate } = await import('@verbatim-memory/import/internal/dates');
  try {
    return readDate(text, { timeZone });
  } catch {
    throw new Error(`${flag} ${quote(text)} is not a clear date. Write it like 2026-03-02 or 2026-03-02T09:30:00Z.`);
  }
}

export function addExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  ${example}`).join('\n')}`);
}
