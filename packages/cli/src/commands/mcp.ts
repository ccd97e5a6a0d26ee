import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { isOptedOut, OPT_OUT_FILE, projectOf } from '@verbatim-memory/import/internal/project';
import type { Command } from 'commander';
import { withScope } from '../open-scope.ts';
import { adoptMessages } from '../projects/adopt.ts';
import { backfill, forRecall, importModels } from '../semantic.ts';
import { addExamples, type GlobalFlags, isMissing, settingsOf } from './shared.ts';

interface Flags extends GlobalFlags {
  folder?: string;
}

export function addMcp(program: Command): void {
  const command = program
    .command('mcp')
    .description('serve this memory over MCP on standard input and output')
    .option('--folder <path>', 'the project being worked on (default: the current folder)')
    .action(() => serve(command.optsWithGlobals<Flags>()));
  addExamples(command, ['verbatim mcp', 'verbatim mcp --user ada --semantic']);
}

async function serve(flags: Flags): Promise<void> {
  const settings = settingsOf(flags);
  // A host with no folder open passes its placeholder unexpanded.
  const given = flags.folder?.startsWith('$') ? undefined : flags.folder;
  const folder = resolve(given || process.env.CLAUDE_PROJECT_DIR || '.');
  const isProject = folder !== homedir() && folder !== dirname(folder);
  const models = settings.semantic ? await importModels() : undefined;
  const { serveStdio } = await import('@verbatim-memory/mcp');

  await withScope(settings, { ...(models && forRecall(models)), redactSecrets: true }, async (scope) => {
    // Beside the server and not before it, since a host gives up on one that is slow to start.
    const stop = new AbortController();
    if (models) void backfill(scope, models.embedder, stop.signal);
    // A store that fails here fails in every tool, which says why.
    if (isProject && !isMissing(settings.database)) void adoptMessages(scope, folder, settings).catch(() => {});
    // Hanging up lets the memory close, which is when it wipes what was forgotten from its file.
    for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => process.stdin.destroy());
    await serveStdio({
      scope,
      project: isProject ? projectOf(folder) : undefined,
      scorer: models?.scorer,
      timeZone: settings.timeZone,
      paused: () => (isOptedOut(folder) ? `Memory is off in this project: it has a ${OPT_OUT_FILE} file.` : undefined),
    }).finally(() => stop.abort());
  });
}
