import { describeError } from '@verbatim-memory/core/internal';
import { quote } from '@verbatim-memory/import/internal/describe';
import { projectOf } from '@verbatim-memory/import/internal/project';
import type { Command } from 'commander';
import { withScope } from '../open-scope.ts';
import { adoptMessages } from '../projects/adopt.ts';
import { findLabels } from '../projects/labels.ts';
import type { Settings } from '../settings.ts';
import { printWarning } from '../terminal/output.ts';
import { type GlobalFlags, settingsOf, withoutCreating } from './shared.ts';

interface Flags extends GlobalFlags {
  project?: string;
  dryRun?: boolean;
}

/** `.`, `../api` and `/code/api` stand for that folder's repository. Anything else is a label. */
const FOLDER = /^(\.\.?$|\.{0,2}[/\\]|[a-z]:[/\\])/i;
const STORING_COMMANDS = new Set(['remember', 'import']);

/** Runs before every command, so that each finds a label in its `--project`. */
export async function resolveProjectFlag(command: Command): Promise<void> {
  const flags = command.optsWithGlobals<Flags>();
  const { project, dryRun } = flags;
  // These must miss nothing, so they ask for every label themselves.
  if (project === undefined || ['forget', 'export'].includes(command.name())) return;
  const settings = settingsOf(flags);
  const label = STORING_COMMANDS.has(command.name())
    ? await labelToStore(project, settings, { dryRun })
    : await labelToRead(project, settings);
  command.setOptionValue('project', label);
}

/** The labels that the messages of this project carry, today's first. It is never empty, and writes nothing. */
export async function labelsInUse(project: string, settings: Settings): Promise<[string, ...string[]]> {
  if (!FOLDER.test(project)) return [project];
  return withScope(withoutCreating(settings), {}, async (scope) => {
    const { label, earlier } = await findLabels(scope, project, settings.home);
    const [first, ...others] = earlier;
    if (first === undefined) return [label];
    const isLabelInUse = (await scope.projects()).some((each) => each.project === label);
    return isLabelInUse ? [label, ...earlier] : [first, ...others];
  });
}

/** Storing under a new label would split the project, so its earlier messages are moved there first. */
export async function labelToStore(
  project: string,
  settings: Settings,
  { dryRun }: { dryRun?: boolean } = {},
): Promise<string> {
  if (!FOLDER.test(project)) return project;
  const hasStore = withoutCreating(settings).database !== ':memory:';
  if (hasStore && !dryRun) {
    await withScope(settings, {}, async (scope) => {
      // A store that cannot be read is the command's error, not a warning.
      await scope.count();
      await adoptMessages(scope, project, settings).catch((error) =>
        printWarning(`Some messages keep an earlier label. ${describeError(error)}`),
      );
    });
  }
  return projectOf(project);
}

async function labelToRead(project: string, settings: Settings): Promise<string> {
  const [label, ...others] = await labelsInUse(project, settings);
  for (const other of others) {
    printWarning(
      `Some messages of this project have the earlier label ${quote(other)}, and count as another project's. ` +
        `To join them, run \`verbatim projects ${quote(other)} --into ${quote(project)}\`.`,
    );
  }
  return label;
}
