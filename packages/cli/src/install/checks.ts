import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { isOptedOut, OPT_OUT_FILE } from '@verbatim-memory/import/internal/project';
import type { Check } from '../check.ts';
import { logPath, readErrors } from '../hooks/error-log.ts';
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
    const files = host.files(machine);
    const findings = files.map((file) => checkFile(file, settings, remedy));
    // A host that has nothing of ours is probably not in use.
    const isExpected = name === 'claude-code' || findings.some((finding) => finding !== undefined);
    for (const [index, { holds }] of files.entries()) {
      const absence: Finding = { status: 'ok', detail: `Not installed. ${remedy}` };
      const finding = findings[index] ?? (isExpected && holds === 'hooks' ? absence : undefined);
      if (finding) checks.push({ name: `${host.title} ${holds}`, ...finding });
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
  let obstacle: string | undefined;
  try {
    const document = file.syntax.parse(readSettings(file.path).text);
    found = file.find(document);
    obstacle = file.obstacle?.(document, file.path);
  } catch (error) {
    return { status: 'warning', detail: `Could not read ${file.path}: ${(error as Error).message}.` };
  }
  if (found.size === 0) return undefined;

  const launches = [...found.values()];
  const gone = launches
    .flatMap(({ command, args }) => [command, args[0] ?? ''])
    .find((path) => isAbsolute(path) && !existsSync(path));
  if (gone) return { status: 'failed', detail: `${file.path} starts ${gone}, which is gone. ${remedy}` };
  const missing = file.expected.filter((name) => !found.has(name));
  if (missing.length > 0) return { status: 'failed', detail: `${file.path} lacks ${missing.join(', ')}. ${remedy}` };
  if (launches.some((launch) => !sharesMemory(launch, settings))) {
    const detail = `${file.path} uses another database, user or agent than this command. To use the same: ${remedy}`;
    return { status: 'warning', detail };
  }
  const installed = `Installed in ${file.path}.`;
  return obstacle ? { status: 'warning', detail: `${installed} ${obstacle}` } : { status: 'ok', detail: installed };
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
