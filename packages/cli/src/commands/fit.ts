import { createReadStream } from 'node:fs';
import { fitContext } from '@verbatim-memory/core';
import { describeFileError } from '@verbatim-memory/import/internal/describe';
import type { Command } from 'commander';
import { importModels, preload } from '../semantic.ts';
import { resolveSettings } from '../settings.ts';
import { readAll } from '../terminal/input.ts';
import { printResult, printWarnings } from '../terminal/output.ts';
import { printable } from '../terminal/printable.ts';
import { addExamples, type GlobalFlags, wholeNumber } from './shared.ts';

interface Flags extends GlobalFlags {
  query?: string;
  budget?: number;
}

export function addFit(program: Command): void {
  const command = program
    .command('fit')
    .description('cut a log or document down to a token budget, storing nothing')
    .argument('[file]', 'read from standard input when left out')
    .option('-q, --query <question>', 'keep what answers this')
    .option('--budget <tokens>', 'the most to print (default: 2000)', wholeNumber)
    .action((file?: string) => runFit(file, command.optsWithGlobals<Flags>()));
  addExamples(command, [
    'verbatim fit build.log --query "why did linking fail?"',
    'npm test 2>&1 | verbatim fit --budget 500',
  ]);
}

async function runFit(file: string | undefined, flags: Flags): Promise<void> {
  if (file === undefined && process.stdin.isTTY) throw new Error('There is no text. Name a file, or pipe the text in.');
  const scorer = resolveSettings(flags).semantic ? (await importModels()).scorer : undefined;
  if (scorer && flags.query) await preload(scorer);
  const text = await (file === undefined || file === '-' ? readAll(process.stdin) : readFile(file));
  const result = await fitContext(text, { query: flags.query, budget: flags.budget, scorer });
  printWarnings(result.warnings);
  await printResult(flags, result, () => [printable(result.text).replace(/\n$/, '')]);
}

function readFile(file: string): Promise<string> {
  return readAll(createReadStream(file)).catch((cause) => {
    throw new Error(`${file}: ${describeFileError(cause)}`, { cause });
  });
}
