import { runAtOnce } from '../../../../packages/core/src/base/steps.ts';
import type { Classifier } from '../../../../packages/core/src/statements/classifier/classify.ts';
import {
  type Analysed,
  loadAnalyser,
  type PrimaryFields,
} from '../../../../packages/core/src/write/analysis/analyse.ts';

export type Analyse = (message: Pick<PrimaryFields, 'content'> & Partial<PrimaryFields>) => Analysed;

/** What `remember` works out from a message, with nothing stored. A field that is left out is empty. */
export async function loadAnalyse(classify?: Classifier): Promise<Analyse> {
  const analyse = await loadAnalyser({ timeZone: 'UTC', changes: false }, undefined, classify);
  const labels = {
    id: '',
    name: '',
    sessionId: '',
    project: '',
    metadata: '',
    tags: '',
    labels: '',
    marks: '',
    erased: '',
  };
  return (message) =>
    runAtOnce(
      analyse([{ ...labels, seq: 0, createdAt: 0, role: 'user', pinned: false, origin: '', ...message }]),
    )[0] as Analysed;
}
