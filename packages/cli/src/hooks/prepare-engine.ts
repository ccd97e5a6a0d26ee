import { mkdirSync } from 'node:fs';
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { HookEventName } from './event.ts';

/** These end before optimised code or a collection of old garbage could repay its cost. The others may store a lot. */
const BRIEF_HOOKS: readonly HookEventName[] = ['UserPromptSubmit', 'PostToolUseFailure'];
/** Without lazy compiling, the cache holds every function and not only each file's top level. */
const BRIEF_FLAGS = '--no-turbofan --no-maglev --no-incremental-marking --no-lazy';
/** Node's own compiled code is valid only under the flags that it started with, so these are loaded first. */
const BUILTINS = ['crypto', 'diagnostics_channel', 'perf_hooks', 'timers/promises'];

/** Every hook is a new process, which would otherwise spend much of its time compiling the same code again. */
export function prepareEngine(home: string, event: HookEventName): void {
  if (BRIEF_HOOKS.includes(event)) {
    for (const name of BUILTINS) process.getBuiltinModule(name);
    setFlagsFromString(BRIEF_FLAGS);
  }
  const folder = join(home, 'cache');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    enableCompileCache(folder);
  } catch {
    // It only saves time.
  }
}
