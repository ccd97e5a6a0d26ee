import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { isOptedOut, OPT_OUT_FILE } from '@verbatim-memory/import/internal/project';
import type { Check } from '../check.ts';
import { logPath, readErrors } from '../hooks/error-log.ts';
import { HOOK_EVENTS } from '../hooks/event.ts';
import { hookOptions } from '../hooks/options.ts';
import type { Settings } from '../settings.ts';
import { type HostFile, hosts, type Machine, thisMachine } from './hosts.ts';
import type { Launch } from './launch.ts';
import { readSettings } from './settings-file.ts';

const RECENT_DAYS = 7;
const ERRORS_SHOWN = 5;

type Finding = Omit<Check, 'name'>;

export async function checkInstallation(settings: Settings, machine: Machine = thisMachine()): Promise<Check[]> {
  const checks: Check[] = [];
  for (const [name, host] of hosts) {
    const remedy = `Run "verbatim install ${name}".`;
    for (const file of host.files(machine)) {
      const finding =
        checkFile(file, settings, remedy) ??
        (file.holds === 'hooks' ? { status: 'ok' as const, detail: `Not installed. ${remedy}` } : undefined);
      if (finding) checks.push({ name: `${host.title} ${file.holds}`, ...finding });
    }
  }
  if (isOptedOut(process.cwd())) {
    checks.push({
      name: 'This project',
      status: 'ok',
      detail: `Memory is off here, because of a ${OPT_OUT_FILE} file.`,
    });
  }
  return [...checks, { name: 'Hook errors', ...checkErrors(settings.home) }];
}

/** `undefined` when the file has nothing of ours. */
function checkFile(file: HostFile, settings: Settings, remedy: string): Finding | undefined {
  let found: Map<string, Launch>;
  let disabled: boolean;
  try {
    const document = file.syntax.parse(readSettings(file.path).text);
    found = file.find(document);
    disabled = file.holds === 'hooks' && document.disableAllHooks === true;
  } catch (error) {
    return { status: 'warning', detail: `Could not read ${file.path}: ${(error as Error).message}.` };
  }
  if (found.size === 0) return undefined;

  const launches = [...found.values()];
  const gone = launches
    .flatMap(({ command, args }) => [command, args[0] ?? ''])
    .find((path) => isAbsolute(path) && !existsSync(path));
  if (gone) return { status: 'failed', detail: `${file.path} starts ${gone}, which is gone. ${remedy}` };
  const missing = file.holds === 'hooks' ? HOOK_EVENTS.filter((event) => !found.has(event)) : [];
  if (missing.length > 0) return { status: 'failed', detail: `${file.path} lacks ${missing.join(', ')}. ${remedy}` };
  if (disabled) return { status: 'warning', detail: `${file.path} sets disableAllHooks. Remove that to use memory.` };
  if (launches.some((launch) => !sharesMemory(launch, settings))) {
    const detail = `${file.path} uses another database, user or agent than this command. To use the same: ${remedy}`;
    return { status: 'warning', detail };
  }
  return { status: 'ok', detail: `Installed in ${file.path}.` };
}

function sharesMemory({ args }: Launch, settings: Settings): boolean {
  const theirs = hookOptions(args, {}).settings;
  return (['database', 'userId', 'agentId'] as const).every((key) => theirs[key] === settings[key]);
}

function checkErrors(home: string): Finding {
  const since = Date.now() - RECENT_DAYS * 24 * 60 * 60 * 1000;
  const recent = readErrors(home).filter(({ at }) => Date.parse(at) >= since);
  if (recent.length === 0) return { status: 'ok', detail: `None in the last ${RECENT_DAYS} days.` };
  const latest = recent.slice(-ERRORS_SHOWN).map(({ at, hook, message }) => `${at} ${hook}: ${message}`);
  const summary = `${recent.length} in the last ${RECENT_DAYS} days, kept in ${logPath(home)}. The latest:`;
  return { status: 'warning', detail: [summary, ...latest].join('\n') };
}
