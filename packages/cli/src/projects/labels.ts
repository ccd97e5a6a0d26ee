import type { Scope } from '@verbatim-memory/core';
import { digest } from '@verbatim-memory/import/internal/digest';
import { commitLabelOf, pathLabelOf, projectOf, writtenLabelOf } from '@verbatim-memory/import/internal/project';
import { readSuccessors } from './successors.ts';

/** What one folder's repository is, and has been, known by. */
export interface FolderLabels {
  /** What a message stored now would get. */
  label: string;
  /** The labels that it had before, which stored messages still carry. */
  earlier: string[];
  /** Those, and every other name by which to know the repository once its label has changed again. */
  aliases: string[];
}

/** Writes nothing, in the store or in `home`. */
export async function findLabels(scope: Scope, folder: string, home: string): Promise<FolderLabels> {
  const label = projectOf(folder);
  const pathLabel = pathLabelOf(folder);
  // A repository that lay here before has no claim on what is said here now.
  if (label === pathLabel) return { label, earlier: [], aliases: [] };

  const successors = readSuccessors(home);
  const isKnown = successors.get(pathLabel) === label;
  // Finding the first commit of a clone means starting git, so it is done only for a label that is new here.
  const commitLabel = isKnown ? undefined : commitLabelOf(folder);
  // The same history in the same folder, so another label here means that its remote was renamed.
  const checkout = commitLabel && digest(20, pathLabel, commitLabel);
  const lastLabel = checkout && successors.get(checkout);
  const hashes = [label, commitLabel ?? label, writtenLabelOf(folder) ?? label].map(hashOf);
  const isEarlier = (other: string): boolean =>
    other === pathLabel || other === lastLabel || successors.get(other) === label || hashes.includes(hashOf(other));
  const isOther = (other: string | undefined): other is string => other !== undefined && other !== label;

  const stored = (await scope.projects()).map(({ project }) => project);
  const earlier = stored.filter(isOther).filter(isEarlier);
  return { label, earlier, aliases: [pathLabel, commitLabel, checkout, lastLabel, ...earlier].filter(isOther) };
}

/** With no remote, a label's name follows the folder's, and only its hash lasts. */
function hashOf(label: string): string | undefined {
  return /-([\da-f]{6})$/.exec(label)?.[1];
}
