import type { Scope } from '@verbatim-memory/core';
import { describeError } from '@verbatim-memory/core/internal';
import { projectOf } from '@verbatim-memory/import/internal/project';
import type { Command } from 'commander';
import type { Check } from '../check.ts';
import { withScope } from '../open-scope.ts';
import { describePinsLeftOut } from '../pins-left-out.ts';
import { plural } from '../plural.ts';
import { importModels } from '../semantic.ts';
import type { Settings } from '../settings.ts';
import { paint, printResult } from '../terminal/output.ts';
import { indented } from '../terminal/printable.ts';
import { addExamples, describeScope, type GlobalFlags, isMissing, settingsOf } from './shared.ts';

interface Flags extends GlobalFlags {
  repair?: boolean;
}

const COLOURS = { ok: 'green', warning: 'yellow', failed: 'red' } as const;
const PROBLEMS_SHOWN = 5;

export function addDoctor(program: Command): void {
  const command = program
    .command('doctor')
    .description('check the store, the index and the installed hooks')
    .option('--repair', 'rebuild the index if it disagrees with the messages')
    .action(() => doctor(command.optsWithGlobals<Flags>()));
  addExamples(command, ['verbatim doctor', 'verbatim doctor --repair']);
}

async function doctor(flags: Flags): Promise<void> {
  const settings = settingsOf(flags);
  const checks = [
    ...(await attempt('store', () => checkStore(settings, flags.repair ?? false))),
    ...(settings.semantic ? await attempt('semantic', checkSemantic) : []),
    ...(await attempt('hooks', async () => (await import('../install/checks.ts')).checkInstallation(settings))),
  ];
  const ok = checks.every(({ status }) => status !== 'failed');
  if (!ok) process.exitCode = 1;
  const width = Math.max(...checks.map(({ name }) => name.length)) + 2;
  await printResult(flags, { ok, checks }, () =>
    checks.map(
      ({ name, status, detail }) =>
        paint(COLOURS[status], status.padEnd(9)) +
        name.padEnd(width) +
        indented(detail, ' '.repeat(9 + width)).trimStart(),
    ),
  );
}

/** A check that throws has failed, and the others still run. */
function attempt(name: string, check: () => Promise<Check[]>): Promise<Check[]> {
  return check().catch((error): Check[] => [{ name, status: 'failed', detail: describeError(error) }]);
}

async function checkStore(settings: Settings, repair: boolean): Promise<Check[]> {
  if (isMissing(settings.database)) {
    const detail = `${settings.database} does not exist yet. Storing the first message creates it.`;
    return [{ name: 'store', status: 'warning', detail }];
  }
  return withScope(settings, {}, async (scope) => [
    { name: 'store', status: 'ok', detail: `${plural(await scope.count(), 'message')} for ${describeScope(settings)}` },
    ...(await attempt('index', () => checkIndex(scope, repair))),
    ...(await attempt('pins', () => checkPins(scope))),
  ]);
}

async function checkIndex(scope: Scope, repair: boolean): Promise<Check[]> {
  const found = await scope.check({ repair });
  if (found.problems.length === 0) return [{ name: 'index', status: 'ok', detail: 'agrees with the messages' }];
  const { problems } = repair ? await scope.check() : found;
  if (problems.length === 0) {
    return [
      { name: 'index', status: 'ok', detail: `rebuilt, which mended ${plural(found.problems.length, 'problem')}` },
    ];
  }
  const remedy = repair
    ? 'Rebuilding did not help. Export this memory and import it into a new database.'
    : 'Run `verbatim doctor --repair` to rebuild it from the messages.';
  return [{ name: 'index', status: 'failed', detail: [...problems.slice(0, PROBLEMS_SHOWN), remedy].join('\n') }];
}

async function checkPins(scope: Scope): Promise<Check[]> {
  const detail = await describePinsLeftOut(scope, projectOf('.'));
  return detail === undefined ? [] : [{ name: 'pins', status: 'warning', detail }];
}

async function checkSemantic(): Promise<Check[]> {
  await importModels();
  return [{ name: 'semantic', status: 'ok', detail: 'the package is installed' }];
}
