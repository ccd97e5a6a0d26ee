import { isRecord } from '@verbatim-memory/core/internal';
import { HOOK_EVENTS, type HookEventName } from '../hooks/event.ts';
import { DEADLINE_SECONDS } from '../hooks/options.ts';
import { fromCommandLine, HOOK_MARK, type Launch, toCommandLine, toLaunch } from './launch.ts';

/** A settings file's parsed content. Functions here change it in place. */
export type Document = Record<string, unknown>;

export const SERVER_NAME = 'verbatim';
/** The host's own limit is only a backstop: a hook should end at its own deadline, with status 0. */
const TIMEOUT_MARGIN_SECONDS = 10;

export function findServer(document: Document, table: string): Launch | undefined {
  const entry = section(document, table)[SERVER_NAME];
  if (!isRecord(entry)) return undefined;
  const launch = toLaunch(entry);
  return launch.args.includes('mcp') ? launch : undefined;
}

/** What the person added to an earlier entry, such as `env`, stays. */
export function addServer(document: Document, table: string, entry: Launch & { type?: string }): void {
  const servers = section(document, table);
  if (SERVER_NAME in servers && !findServer(document, table)) {
    throw new Error(`it has another server named "${SERVER_NAME}"`);
  }
  document[table] = { ...servers, [SERVER_NAME]: { ...section(servers, SERVER_NAME), ...entry } };
}

export function removeServer(document: Document, table: string, options: { keepTable: boolean }): void {
  if (!findServer(document, table)) return;
  const servers = section(document, table);
  delete servers[SERVER_NAME];
  if (!options.keepTable && Object.keys(servers).length === 0) delete document[table];
}

export function findHooks(document: Document): Map<HookEventName, Launch> {
  const found = new Map<HookEventName, Launch>();
  for (const event of HOOK_EVENTS) {
    const [hook] = ourHooks(groupsOf(document, event));
    if (hook) found.set(event, launchOf(hook));
  }
  return found;
}

export function addHooks(document: Document, launch: Launch, platform: NodeJS.Platform): void {
  // Every version of Claude Code runs a command line. Windows may run it in either of two shells, which quote
  // differently, so there the arguments are listed and no shell is involved.
  const start = platform === 'win32' ? launch : { command: toCommandLine(launch) };
  for (const event of HOOK_EVENTS) {
    const groups = groupsOf(document, event);
    const existing = ourHooks(groups);
    for (const hook of existing) {
      if (!('args' in start)) delete hook.args;
      Object.assign(hook, start);
    }
    if (existing.length > 0) continue;
    const hook = { type: 'command', ...start, timeout: DEADLINE_SECONDS[event] + TIMEOUT_MARGIN_SECONDS };
    document.hooks = { ...section(document, 'hooks'), [event]: [...groups, { hooks: [hook] }] };
  }
}

export function removeHooks(document: Document): void {
  const hooks = section(document, 'hooks');
  for (const event of findHooks(document).keys()) {
    const groups = groupsOf(document, event).flatMap((group) => {
      if (!isRecord(group) || ourHooks([group]).length === 0) return [group];
      const others = hooksOf(group).filter((hook) => !isOurs(hook));
      return others.length === 0 ? [] : [{ ...group, hooks: others }];
    });
    if (groups.length > 0) hooks[event] = groups;
    else delete hooks[event];
    if (Object.keys(hooks).length === 0) delete document.hooks;
  }
}

function section(document: Document, key: string): Document {
  const value = document[key] ?? {};
  if (!isRecord(value)) throw new Error(`"${key}" is not an object`);
  return value;
}

function groupsOf(document: Document, event: HookEventName): unknown[] {
  const groups = section(document, 'hooks')[event] ?? [];
  if (!Array.isArray(groups)) throw new Error(`"hooks.${event}" is not a list`);
  return groups;
}

function hooksOf(group: unknown): unknown[] {
  return isRecord(group) && Array.isArray(group.hooks) ? group.hooks : [];
}

function ourHooks(groups: unknown[]): Document[] {
  return groups.flatMap(hooksOf).filter(isOurs);
}

function isOurs(hook: unknown): hook is Document {
  return isRecord(hook) && launchOf(hook).args.includes(HOOK_MARK);
}

function launchOf(hook: Document): Launch {
  return 'args' in hook ? toLaunch(hook) : fromCommandLine(String(hook.command));
}
