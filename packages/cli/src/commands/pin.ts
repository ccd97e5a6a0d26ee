import type { Command } from 'commander';
import { withScope } from '../open-scope.ts';
import { plural } from '../plural.ts';
import { printResult } from '../terminal/output.ts';
import { addExamples, type GlobalFlags, settingsOf, withoutCreating } from './shared.ts';

const CHANGES = [
  { name: 'pin', description: 'put messages at the head of the brief', key: 'pinned', done: 'Pinned' },
  { name: 'unpin', description: 'make pinned messages ordinary again', key: 'unpinned', done: 'Unpinned' },
] as const;

export function addPins(program: Command): void {
  for (const { name, description, key, done } of CHANGES) {
    const command = program
      .command(name)
      .description(description)
      .argument('<ids...>', 'as `list` and `brief --ids` show them')
      .action(async (given: string[]) => {
        const flags = command.optsWithGlobals<GlobalFlags>();
        const ids = [...new Set(given)];
        await withScope(withoutCreating(settingsOf(flags)), {}, (scope) => scope[name](ids));
        await printResult(flags, { [key]: ids }, () => [`${done} ${plural(ids.length, 'message')}.`]);
      });
    addExamples(command, [`verbatim ${name} cc-5d0e7b1c92a4f3680b17`]);
  }
}
