// Serves the built app. Unlike `next start`, it guards every request and closes the memory before it exits.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { migrateJournal } from './src/server/chat/migrate-journal.ts';
import { dataFolder, filesIn, modelChoice, openedMemory, port } from './src/server/config.ts';
import { refusalOf } from './src/server/http/guard.ts';
import { addSecurityHeaders } from './src/server/http/headers.ts';
import { checkOpenedMemory, describeScope, withoutPassword } from './src/server/opened-memory.ts';
import { shutDown } from './src/server/shutdown.ts';

const LOOPBACK = '127.0.0.1';

async function serve(): Promise<void> {
  const [wantedPort, model, folder] = [port(), modelChoice(), dataFolder()];
  const opened = openedMemory();
  if (opened) await checkOpenedMemory(opened);
  await migrateJournal(filesIn(folder));
  Object.assign(process.env, { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' });
  const { default: next } = await import('next');
  const app = next({ dir: import.meta.dirname, hostname: LOOPBACK });
  await app.prepare();
  const handle = app.getRequestHandler();

  const server = createServer((request, response) => {
    addSecurityHeaders(request, response);
    const refusal = refusalOf(request);
    if (!refusal) return void handle(request, response);
    response.writeHead(refusal.status, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ error: refusal.message }));
  });
  await once(server.listen(wantedPort, LOOPBACK), 'listening');

  let stopping: Promise<never> | undefined;
  const stop = async (): Promise<never> => {
    server.close();
    server.closeAllConnections();
    await shutDown();
    process.exit(0);
  };
  // Ctrl+C arrives more than once: from the terminal, and from each package manager above this process.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (stopping ??= stop()));

  console.log(`Verbatim demo: http://${LOOPBACK}:${(server.address() as AddressInfo).port}`);
  console.log(`Model: ${model ? model.id : 'none, so replies quote what is recalled'}`);
  console.log(`Data: ${folder}`);
  if (opened) console.log(`Memory: ${withoutPassword(opened).database}, ${describeScope(opened)}`);
}

await serve().catch((error: NodeJS.ErrnoException) => {
  console.error(
    error.code === 'EADDRINUSE'
      ? `Port ${port()} is in use. Set PORT to another, such as ${port() + 1}.`
      : error.message,
  );
  process.exit(1);
});
