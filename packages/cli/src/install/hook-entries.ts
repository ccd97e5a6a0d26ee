import { isRecord } from '@verbatim-memory/core/internal';
import { hookHost } from '../hooks/hosts/hook-hosts.ts';
import { DEADLINE_SECONDS } from '../hooks/options.ts';
import { type Document, section } from './entries.ts';
import { fromCommandLine, HOOK_MARK, type Launch, toCommandLine, toLaunch, toPowerShell } from './launch.ts';

/** How one host's settings hold hooks. */
export interface HookLayout {
  /** As `--host` names it. */
  host: string;
  /** The fields that start a hook on Windows. Elsewhere every host runs a POSIX command line. */
  onWindows(launch: Launch): Document;
  /** An item of an event's list, around the fields that start our hook. */
  newItem(start: Document, seconds: number, event: string): Document;
}

const grouped = (hook: Document): Document => ({ hooks: [{ type: 'command', ...hook }] });

export const CLAUDE_CODE_HOOKS: HookLayout = {
  host: 'claude-code',
  // It may run a command line in either of two shells, which quote differently. A list needs no shell.
  onWindows: (launch) => ({ ...launch }),
  newItem: (start, timeout) => grouped({ ...start, timeout }),
};

export const CODEX_HOOKS: HookLayout = {
  host: 'codex',
  // This means the same to either of the shells that it may use.
  onWindows: (launch) => ({
    command: toCommandLine(launch),
    commandWindows: `powershell -NoProfile -Command "${toPowerShell(launch)}"`,
  }),
  newItem: (start, timeout) => grouped({ ...start, timeout }),
};

export const GEMINI_HOOKS: HookLayout = {
  host: 'gemini',
  onWindows: (launch) => ({ command: toPowerShell(launch) }),
  newItem: (start, seconds, event) => ({
    // Otherwise this hook would run before every call of the model.
    ...(event === 'PreCompress' && { matcher: 'manual' }),
    ...grouped({ name: 'verbatim', ...start, timeout: seconds * 1000 }),
  }),
};

export const CURSOR_HOOKS: HookLayout = {
  host: 'cursor',
  onWindows: (launch) => ({ command: toPowerShell(launch) }),
  newItem: (start, timeout) => ({ ...start, timeout }),
};

/** The host's own limit is only a backstop: a hook should end at its own deadline, with status 0. */
const TIMEOUT_MARGIN_SECONDS = 10;

export function eventsOf({ host }: HookLayout): string[] {
  return Object.keys(hookHost(host).events);
}

export function findHooks(document: Document, layout: HookLayout): Map<string, Launch> {
  const found = new Map<string, Launch>();
  for (const event of eventsOf(layout)) {
    const [hook] = ourHooks(itemsOf(document, event));
    if (hook) found.set(event, launchOf(hook));
  }
  return found;
}

/** What the person changed in an earlier entry, such as its timeout, stays. */
export function addHooks(document: Document, layout: HookLayout, launch: Launch, platform: NodeJS.Platform): void {
  const start = platform === 'win32' ? layout.onWindows(launch) : { command: toCommandLine(launch) };
  for (const [event, meaning] of Object.entries(hookHost(layout.host).events)) {
    const items = itemsOf(document, event);
    const existing = ourHooks(items);
    for (const hook of existing) {
      if (!('args' in start)) delete hook.args;
      Object.assign(hook, start);
    }
    if (existing.length > 0) continue;
    const item = layout.newItem(start, DEADLINE_SECONDS[meaning] + TIMEOUT_MARGIN_SECONDS, event);
    document.hooks = { ...section(document, 'hooks'), [event]: [...items, item] };
  }
}

export function removeHooks(document: Document, layout: HookLayout, options: { keepTable: boolean }): void {
  const hooks = section(document, 'hooks');
  for (const event of findHooks(document, layout).keys()) {
    const items = itemsOf(document, event).flatMap((item) => {
      if (!isRecord(item) || ourHooks([item]).length === 0) return [item];
      const others = hooksOf(item).filter((hook) => !isOurs(hook));
      return others.length === 0 ? [] : [{ ...item, hooks: others }];
    });
    if (items.length > 0) hooks[event] = items;
    else delete hooks[event];
    if (!options.keepTable && Object.keys(hooks).length === 0) delete document.hooks;
  }
}

/** Where our hook stands in an event's list: the group, and its place in that. */
export function placeOfHook(document: Document, event: string): [group: number, hook: number] {
  const items = itemsOf(document, event);
  const group = items.findIndex((item) => hooksOf(item).some(isOurs));
  return [group, hooksOf(items[group]).findIndex(isOurs)];
}

function itemsOf(document: Document, event: string): unknown[] {
  const items = section(document, 'hooks')[event] ?? [];
  if (!Array.isArray(items)) throw new Error(`"hooks.${event}" is not a list`);
  return items;
}

/** An item is a group of hooks or, for Cursor, a hook itself. */
function hooksOf(item: unknown): unknown[] {
  return isRecord(item) && Array.isArray(item.hooks) ? item.hooks : [item];
}

function ourHooks(items: unknown[]): Document[] {
  return items.flatMap(hooksOf).filter(isOurs);
}

function isOurs(hook: unknown): hook is Document {
  return isRecord(hook) && launchOf(hook).args.includes(HOOK_MARK);
}

function launchOf(hook: Document): Launch {
  return 'args' in hook ? toLaunch(hook) : fromCommandLine(String(hook.command));
}
