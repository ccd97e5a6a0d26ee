import { runAtOnce } from '../src/base/steps.ts';
import { loadAnalyser } from '../src/write/analysis/analyse.ts';

const BLANK = { role: 'user', name: '', project: '', sessionId: '', metadata: '', tags: '', origin: '', pinned: false };
const analysers = {};
for (const timeZone of ['UTC', 'Pacific/Auckland'])
  analysers[timeZone] = await loadAnalyser({ timeZone, changes: true });

/** A message as the write path sees it. `labels` are spans, as an extractor's are once stored. */
export function analysed({ seq = 1, labels, timeZone = 'UTC', ...fields }) {
  const stored = { labels: labels ? JSON.stringify(labels) : '', marks: '', erased: '' };
  return runAtOnce(analysers[timeZone]([{ ...BLANK, seq, id: `m${seq}`, createdAt: 1.8e12, ...stored, ...fields }]))[0];
}
