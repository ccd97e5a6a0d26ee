import { type Command, InvalidArgumentError } from 'commander';
import { withScope } from '../open-scope.ts';
import { forRecall, importModels, preload } from '../semantic.ts';
import { resolveSettings } from '../settings.ts';
import { print, printNote, printWarning, toJson } from '../terminal/output.ts';
import { addExamples, type GlobalFlags, wholeNumber } from './shared.ts';

interface Flags extends GlobalFlags {
  port: number;
  host: string;
  maxBody?: number;
  gate?: boolean;
  redact?: boolean;
  quiet?: boolean;
}

const DEFAULT_PORT = 8377;
const SHORTEST_GOOD_TOKEN = 24;
const MAKE_TOKEN = 'export VERBATIM_TOKEN=$(openssl rand -hex 32)';

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .summary("serve every user's memory over HTTP and MCP")
    .description("Serve every user's memory over HTTP and MCP. Clients send VERBATIM_TOKEN as a bearer token.")
    .option('--port <number>', '0 takes any free one', portNumber, DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on', hostName, '127.0.0.1')
    .option('--max-body <bytes>', 'the largest body of a request (default: 16 MiB)', wholeNumber)
    .option('--gate', 'store only what is worth keeping')
    .option('--redact', 'replace API keys, tokens and passwords before storing')
    .option('--quiet', "log only the server's failures")
    .action(() => serve(command.optsWithGlobals<Flags>()));
  addExamples(command, [MAKE_TOKEN, 'verbatim serve --db memory.db --port 8377']);
}

async function serve(flags: Flags): Promise<void> {
  const token = process.env.VERBATIM_TOKEN?.trim();
  if (!token) throw new Error(`The server needs a secret in VERBATIM_TOKEN. Make one with: ${MAKE_TOKEN}`);
  if (token.length < SHORTEST_GOOD_TOKEN) printWarning(`VERBATIM_TOKEN is short enough to guess. Use: ${MAKE_TOKEN}`);
  if (flags.user !== undefined || flags.agent !== undefined || flags.shared !== undefined) {
    throw new Error(
      "serve takes each request's scope from its path and its token. Leave out --user, --agent and --shared.",
    );
  }
  // Not in the system's zone, since the users are elsewhere and two servers must agree.
  const settings = resolveSettings(flags);
  const models = settings.semantic ? forRecall(await importModels()) : undefined;
  const [{ createHandler }, { listen }] = await Promise.all([
    import('@verbatim-memory/server'),
    import('../listen.ts'),
  ]);

  await withScope(settings, { ...models, gate: flags.gate, redactSecrets: flags.redact }, async (_, memory) => {
    const handler = createHandler({
      memory,
      token,
      maxBodyBytes: flags.maxBody,
      onRequest(event) {
        const { method, route, status, ms, code = '', failure = '' } = event;
        if (flags.quiet && status < 500) return;
        printNote(
          flags.json
            ? toJson({ ...event, ms: Number(ms.toFixed(1)) })
            : `${method} ${route} ${status} ${ms.toFixed(1)} ms ${code} ${failure}`.trim(),
        );
      },
    });
    // A database that cannot be opened stops the server now, and not its first request.
    await memory.scopes({ limit: 1 });
    await Promise.all(Object.values(models ?? {}).map(preload));
    const { url, stopped } = await listen(handler, flags);
    await print(flags.json ? toJson({ url }) : `Listening on ${url}`);
    await stopped;
  });
}

function portNumber(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError('Use a number from 0 to 65535.');
}

/** Node would take an empty one, as from a variable that is not set, for every address. */
function hostName(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('Use an address such as 127.0.0.1.');
}
