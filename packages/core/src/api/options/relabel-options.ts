import { checkLabel, checkOptions, invalid, optional } from '../../base/fields.ts';
import type { RelabelRequest } from '../../write/revise.ts';
import { checkIds } from './ids.ts';
import { checkMetadata } from './metadata.ts';

export function checkRelabel(ids: unknown, labels: unknown): RelabelRequest {
  const given = checkOptions(labels, 'labels', ['project', 'metadata']);
  const project = optional(given.project, 'labels.project', checkLabel);
  const metadata = optional(given.metadata, 'labels.metadata', checkMetadata);
  if (project === undefined && metadata === undefined) throw invalid('labels', 'must give a project or metadata');
  return { ids: checkIds(ids), project, metadata };
}
