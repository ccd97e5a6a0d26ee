import { rmSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { openMemory } from '@verbatim-memory/core';
import { withoutPasswords } from '@verbatim-memory/core/internal';
import { chatsFolder } from '../hooks/chat.ts';
import { isFile, type Settings } from '../settings.ts';
import type { Document } from './entries.ts';
import { type Host, type HostFile, hosts, type Machine, thisMachine } from './hosts.ts';
import { type Launch, scriptPath, toCommandLine } from './launch.ts';
import { type Draft, draftSettings, readSettings, type SettingsText } from './settings-file.ts';

export const HOSTS: readonly string[] = [...hosts.keys()];

export interface InstallOptions {
  dryRun: boolean;
  settings: Settings;
  machine?: Machine;
}

export interface InstallResult {
  /** `preview` shows only our own entries, since the rest of a settings file may hold secrets. */
  files: { path: string; changed: boolean; preview?: string }[];
  notes: string[];
}

interface Plan {
  file: HostFile;
  before: SettingsText;
  /** Absent when the file already says what it should. */
  after?: SettingsText;
  preview?: string;
}

/** Claude Code rewrites its own settings while it runs. */
const ATTEMPTS = 5;

export async function install(name: string, options: InstallOptions): Promise<InstallResult> {
  const host = hostNamed(name);
  const { settings, dryRun } = options;
  if (settings.database === ':memory:') {
    throw new Error('A :memory: database would forget everything at once. Give --db a file or a Postgres URL.');
  }
  // Refuses what every hook would then refuse. Opening neither connects nor makes a file.
  await openMemory({ database: settings.database }).close();
  const files = change(host, options, (file, document) => file.add(document, settings));
  const notes: string[] = [];
  if (/[/\\](_npx|dlx)[/\\]/.test(scriptPath())) {
    notes.push('This copy of verbatim is in a cache that may be emptied. Install the package, and run this again.');
  }
  if (!isFile(settings.database) && withoutPasswords(settings.database) !== settings.database) {
    notes.push('The database password goes into the settings and shows in process lists. ~/.pgpass is safer.');
  }
  if (!dryRun && files.some(({ changed }) => changed)) {
    notes.push(`Restart ${host.title} to start using it.`, ...(host.nextStep ? [host.nextStep] : []));
  }
  return { files, notes };
}

export async function uninstall(name: string, options: InstallOptions): Promise<InstallResult> {
  const files = change(hostNamed(name), options, (file, document) => file.remove(document));
  if (options.dryRun || !files.some(({ changed }) => changed)) return { files, notes: [] };
  if (!hasHooksLeft(options.machine ?? thisMachine()))
    rmSync(chatsFolder(options.settings.home), { recursive: true, force: true });
  return { files, notes: ['What was remembered is still in the database.'] };
}

/** The hosts share the folder of chats. A file that cannot be read may still hold hooks. */
function hasHooksLeft(machine: Machine): boolean {
  const files = [...hosts.values()].flatMap((host) => host.files(machine));
  return files.some((file) => {
    try {
      return file.holds === 'hooks' && file.find(file.syntax.parse(readSettings(file.path).text)).size > 0;
    } catch {
      return true;
    }
  });
}

function hostNamed(name: string): Host {
  const host = hosts.get(name);
  if (!host) throw new Error(`"${name}" is not a host that verbatim knows. Use ${HOSTS.join(', ')}.`);
  return host;
}

/** Every file is parsed and drafted before any is replaced, so one that is refused leaves them all as they were. */
function change(
  host: Host,
  { dryRun, machine = thisMachine() }: InstallOptions,
  edit: (file: HostFile, document: Document) => void,
): InstallResult['files'] {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const plans = [...Map.groupBy(host.files(machine), ({ path }) => path).values()].flatMap(([file, ...others]) =>
      file ? [explained(file, () => plan(file, others, edit))] : [],
    );
    if (!dryRun && !carryOut(plans)) continue;
    return plans.map(({ file, after, preview }) => ({
      path: file.path,
      changed: after !== undefined,
      ...(dryRun && preview !== undefined && { preview }),
    }));
  }
  throw new Error(`${host.title} keeps changing its settings. Close it, and run this again.`);
}

/** `others` are further parts of ours in the same file. */
function plan(file: HostFile, others: HostFile[], edit: (file: HostFile, document: Document) => void): Plan {
  const parts = [file, ...others];
  const before = readSettings(file.path);
  const had = file.syntax.parse(before.text);
  const wanted = file.syntax.parse(before.text);
  for (const part of parts) edit(part, wanted);
  if (isDeepStrictEqual(had, wanted)) return { file, before };
  const lines = (sign: string, document: Document): string[] =>
    parts
      .flatMap((part) => [...part.find(document)])
      .map(([name, launch]) => `${sign} ${name}: ${shownLaunch(launch)}`);
  const preview = [...lines('-', had), ...lines('+', wanted)].join('\n');
  return { file, before, after: { ...before, text: file.syntax.rewrite(before.text, wanted) }, preview };
}

function shownLaunch({ command, args }: Launch): string {
  return toCommandLine({ command: withoutPasswords(command), args: args.map(withoutPasswords) });
}

/** False, with nothing changed, if a file is no longer what the plan read. */
function carryOut(plans: Plan[]): boolean {
  const drafts = new Map<HostFile, Draft>();
  try {
    for (const { file, after } of plans) {
      if (after)
        drafts.set(
          file,
          explained(file, () => draftSettings(file.path, after)),
        );
    }
    if (plans.some(({ file, before }) => !isDeepStrictEqual(readSettings(file.path), before))) return false;
    for (const [file, draft] of drafts) explained(file, draft.commit);
    return true;
  } finally {
    for (const draft of drafts.values()) draft.discard();
  }
}

function explained<T>(file: HostFile, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`Left ${file.path} as it was: ${(cause as Error).message}. Mend that, and run this again.`, {
      cause,
    });
  }
}
