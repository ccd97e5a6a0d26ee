import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addBackfill } from './commands/backfill.ts';
import { addChanges } from './commands/changes.ts';
import { addDoctor } from './commands/doctor.ts';
import { addExport } from './commands/export.ts';
import { addFit } from './commands/fit.ts';
import { addForget } from './commands/forget.ts';
import { addImport } from './commands/import.ts';
import { addInstall } from './commands/install.ts';
import { addList } from './commands/list.ts';
import { addMcp } from './commands/mcp.ts';
import { addPins } from './commands/pin.ts';
import { resolveProjectFlag } from './commands/project-flag.ts';
import { addProjects } from './commands/projects.ts';
import { addBrief, addRecall } from './commands/recall.ts';
import { addRemember } from './commands/remember.ts';
import { addReplay } from './commands/replay.ts';
import { addResolve } from './commands/resolve.ts';
import { addServe } from './commands/serve.ts';
import { addExamples } from './commands/shared.ts';
import { addShow } from './commands/show.ts';
import { addStatements } from './commands/statements.ts';
import { addStats } from './commands/stats.ts';
import { inFlagTerms } from './flag-errors.ts';
import { handleClosedPipes, printError } from './terminal/output.ts';
import { clearProgress } from './terminal/progress.ts';

export async function main(args: string[]): Promise<void> {
  handleClosedPipes();
  const program = createProgram();
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode;
    else printError(inFlagTerms(error));
  }
  clearProgress();
}

function createProgram(): Command {
  const program = new Command('verbatim')
    .description('Long-term memory that keeps messages word for word.')
    .version(manifest.version)
    .option('--db <database>', 'a SQLite file or postgres:// URL (VERBATIM_DB; default: ~/.verbatim/memory.db)')
    .option('--user <id>', 'whose memory (VERBATIM_USER; default: default)')
    .option('--agent <id>', 'a separate memory for one agent (VERBATIM_AGENT)')
    .option('--shared <id>', "also recall from this user's memory, such as a team's (VERBATIM_SHARED)", collect)
    .option('--time-zone <zone>', "such as Europe/Paris (VERBATIM_TIME_ZONE; default: the system's)")
    .option('--semantic', 'also match paraphrases, with local models (VERBATIM_SEMANTIC=1)')
    .option('--json', 'print the result as JSON')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: printUsageError })
    .hook('preAction', (_, command) => resolveProjectFlag(command))
    .exitOverride();
  const commands = [
    addRemember,
    addRecall,
    addBrief,
    addList,
    addShow,
    addPins,
    addForget,
    addStatements,
    addChanges,
    addResolve,
    addProjects,
    addStats,
    addFit,
    addReplay,
    addServe,
    addBackfill,
  ];
  for (const add of [...commands, addImport, addExport, addMcp, addHookHelp, addInstall, addDoctor]) add(program);
  return addExamples(program, [
    'verbatim install claude-code',
    'verbatim remember "We deploy from main only."',
    'verbatim recall "Where do deploys go from?"',
    'verbatim import ~/.claude/projects',
  ]);
}

/** Only its help is shown from here: `bin.ts` runs a hook without loading this file. */
function addHookHelp(program: Command): void {
  const command = program
    .command('hook')
    .description("handle a coding agent's event from standard input")
    .option('--host <name>', 'claude-code (the default), codex, gemini or cursor');
  addExamples(command, [`echo '{"hook_event_name":"SessionStart","source":"startup","cwd":"."}' | verbatim hook`]);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function printUsageError(text: string): void {
  const problem = text.replace(/^error: /, '').trim();
  printError(`${problem}${/[.)]$/.test(problem) ? '' : '.'} See --help.`);
}
