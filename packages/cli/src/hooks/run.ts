import { logError } from './error-log.ts';
import { readEvent } from './event.ts';
import { hookHost } from './hosts/hook-hosts.ts';
import { DEADLINE_SECONDS, hookOptions } from './options.ts';
import { prepareEngine } from './prepare-engine.ts';

const INPUT_SECONDS = 3;
const LINGER_MS = 50;

/** Ends the process, always with status 0: any other shows the person an error, and 2 would erase their prompt. */
export async function runHook(args: string[]): Promise<void> {
  const startedAt = Date.now();
  const options = hookOptions(args);
  let hook = 'hook';
  let timer: NodeJS.Timeout | undefined;

  const report = (problem: unknown): void => logError(options.settings.home, hook, problem);
  const giveUp = (problem: unknown): never => {
    report(problem);
    process.exit(0);
  };
  const allow = (seconds: number, problem: string): number => {
    const deadline = startedAt + seconds * 1000;
    clearTimeout(timer);
    timer = setTimeout(giveUp, Math.max(1, deadline - Date.now()), `Gave up after ${seconds} s: ${problem}.`);
    return deadline;
  };
  process.on('uncaughtException', giveUp);

  try {
    allow(options.timeout ?? INPUT_SECONDS, 'no event came on standard input');
    const host = hookHost(options.host);
    const event = await readEvent(process.stdin, host);
    if (event) {
      hook = event.hostName;
      const deadline = allow(
        options.timeout ?? DEADLINE_SECONDS[event.name],
        'the store is locked, slow or unreachable',
      );
      prepareEngine(options.settings.home, event.name);
      // Loaded here, so that a broken installation is logged like any other failure.
      const { handle } = await import('./handle.ts');
      await handle({ event, host, options, deadline, write, report });
    }
  } catch (error) {
    report(error);
  }
  // Node can deadlock in `process.exit` while it compiles in the background, so that is only for what stays open.
  clearTimeout(timer);
  process.stdin.destroy();
  process.exitCode = 0;
  setTimeout(() => process.exit(0), LINGER_MS).unref();
}

async function write(output: string): Promise<void> {
  if (output === '') return;
  await new Promise<void>((resolve, reject) => {
    process.stdout.write(output, (error) => (error ? reject(error) : resolve()));
  });
}
