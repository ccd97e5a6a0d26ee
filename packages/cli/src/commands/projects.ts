import { quote } from '@verbatim-memory/import/internal/describe';
import type { Command } from 'commander';
import { withScope } from '../open-scope.ts';
import { plural } from '../plural.ts';
import { moveProject } from '../projects/adopt.ts';
import { noteSuccessors } from '../projects/successors.ts';
import { paint, printNote, printResult } from '../terminal/output.ts';
import { printableLine } from '../terminal/printable.ts';
import { labelsInUse, labelToStore } from './project-flag.ts';
import { addExamples, type GlobalFlags, settingsOf, withoutCreating } from './shared.ts';

interface Flags extends GlobalFlags {
  into?: string;
}

export function addProjects(program: Command): void {
  const command = program
    .command('projects')
    .description('list the projects, or move the messages of some into another')
    .argument('[labels...]', 'the projects to move')
    .option('--into <project>', 'where to: a label, or a folder such as . for its repository')
    .action((labels: string[]) => {
      const flags = command.optsWithGlobals<Flags>();
      if (labels.length === 0 && flags.into === undefined) return listProjects(flags);
      if (labels.length > 0 && flags.into !== undefined) return move([...new Set(labels)], flags.into, flags);
      throw new Error('To move messages, give both a label and --into.');
    });
  addExamples(command, ['verbatim projects', 'verbatim projects shop-3fa9c1 --into .']);
}

async function listProjects(flags: Flags): Promise<void> {
  const settings = settingsOf(flags);
  const here = await labelsInUse('.', settings);
  const projects = await withScope(withoutCreating(settings), {}, (scope) => scope.projects());
  await printResult(flags, projects, () =>
    projects.map(({ project, count }) => {
      const facts = plural(count, 'message') + (here.includes(project) ? ', this folder' : '');
      return `${paint('cyan', printableLine(project))}  ${facts}`;
    }),
  );
  if (projects.length === 0 && !flags.json) printNote('No message has a project.');
}

async function move(labels: string[], into: string, flags: Flags): Promise<void> {
  const settings = settingsOf(flags);
  const projects = await withScope(withoutCreating(settings), {}, (scope) => scope.projects());
  let moved = 0;
  for (const from of labels) {
    const count = projects.find(({ project }) => project === from)?.count;
    if (count === undefined) throw new Error(`No message has the label ${quote(from)}. See \`verbatim projects\`.`);
    moved += count;
  }
  const project = await labelToStore(into, settings);
  await withScope(settings, {}, async (scope) => {
    for (const from of labels) await moveProject(scope, from, project);
  });
  noteSuccessors(settings.home, labels, project);
  await printResult(flags, { moved, project }, () => [
    printableLine(`Moved ${plural(moved, 'message')} to ${project}.`),
  ]);
}
