import { StdioServerTransport, serveStdio as serve } from '@modelcontextprotocol/server/stdio';
import { checkServerOptions, type MemoryServerOptions } from './options.ts';
import { createMemoryServer } from './server.ts';

/** `fit_context` takes 50 MB of text, which JSON escapes make longer. The SDK would hang up at 10 MB. */
const MAX_REQUEST_BYTES = 128 * 1024 * 1024;

/**
 * Serves on standard input and output until the client hangs up. Closing the memory is left to the
 * caller.
 *
 * @example
 * await serveStdio({ scope: memory.scope({ userId: 'ada' }) });
 * await memory.close();
 */
export async function serveStdio(options: MemoryServerOptions): Promise<void> {
  checkServerOptions(options);
  const transport = new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_REQUEST_BYTES });
  const server = serve(() => createMemoryServer(options), {
    transport,
    onerror: (error) => process.stderr.write(`verbatim: ${error.message}\n`),
  });
  await new Promise<void>((resolve) => {
    const { onclose } = transport;
    transport.onclose = (): void => {
      onclose?.();
      resolve();
    };
  });
  await server.close();
}
