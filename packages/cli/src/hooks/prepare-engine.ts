import { mkdirSync } from 'node:fs';
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { HookEventName } from './event.ts';

/** A person or an agent waits for these, and they end soon. The others may store a lot. */
const QUICK_HOOKS: readonly HookEventName[] = ['UserPromptSubmit', 'PostToolUseFailure'];
const QUICK_FLAGS = [
  // Optimising would not repay its cost, except lightly in the hottest loops.
  '--no-turbofan --invocation-count-for-maglev=5000 --invocation-count-for-maglev-osr=1000',
  '--no-incremental-marking',
  // The cache then holds every function, and not only each file's top level.
  '--no-lazy',
];
/** Node's own compiled code is valid only under the flags that it started with, so these are loaded first. */
const BUILTINS = ['crypto', 'diagnostics_channel', 'perf_hooks', 'timers/promises'];

/** Every hook is a new process, which would otherwise spend much of its time compiling the same code again. */
export function prepareEngine(home: string, event: HookEventName): void {
  if (QUICK_HOOKS.includes(event)) {
    for (const name of BUILTINS) process.getBuiltinModule(name);
    setFlagsFromString(QUICK_FLAGS.join(' '));
  }
  const folder = join(home, 'cache');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    enableCompileCache(folder);
  } catch {
    // It only saves time.
  }
}
