import { join } from 'node:path';
import { Readable } from 'node:stream';
import { readEvent } from '../src/hooks/event.ts';
import { handle } from '../src/hooks/handle.ts';
import { hookHost } from '../src/hooks/hosts/hook-hosts.ts';
import { hookOptions } from '../src/hooks/options.ts';

/** The same sandbox, whose `run` handles a hook's event in this process. For tests of hundreds of events. */
export function withHooksInProcess(box) {
  async function run([_hook, ...args], { input, env }) {
    const options = hookOptions(args, {
      VERBATIM_HOME: join(box.home, '.verbatim'),
      VERBATIM_TIME_ZONE: 'UTC',
      ...env,
    });
    const host = hookHost(options.host);
    const event = await readEvent(Readable.from([Buffer.from(input)], { objectMode: false }), host);
    const output: string[] = [];
    const problems: unknown[] = [];
    await handle({
      event,
      host,
      options,
      deadline: Date.now() + options.timeout * 1000,
      write: async (text) => void output.push(text),
      report: (problem) => void problems.push(problem),
    });
    return { status: 0, stdout: output.join(''), stderr: problems.join('\n') };
  }

  return { ...box, run };
}
