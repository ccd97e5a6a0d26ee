import { windowOf } from '../../../../packages/core/src/changes/chains.ts';
import { comparisonsOf } from '../../../../packages/core/src/changes/detect/candidates.ts';
import type { Claim } from '../../../../packages/core/src/changes/detect/claim.ts';
import type { ReadClaim } from '../../../../packages/core/src/changes/detect/claims.ts';
import { createDetector } from '../../../../packages/core/src/changes/detect/detector.ts';
import { featuresOf } from '../../../../packages/core/src/changes/detect/features.ts';
import { read } from '../../../../packages/core/src/text/reading.ts';
import type { Analysed } from '../../../../packages/core/src/write/analysis/analyse.ts';
import { loadAnalyse } from '../datasets/analysed.ts';
import type { Example } from '../weights/network.ts';
import type { Pair } from './pairs.ts';
import type { RealHistory } from './real.ts';

/** Two claims that the product would compare, the earlier first. */
export type Meeting = [ReadClaim, ReadClaim];

const MONTH_MS = 30 * 86_400_000;
/** One silent use should be a conflict, and no more. */
const SILENT_TARGET = 0.55;
/** In full, though a few are true changes: with less, most of the marks on real text were wrong. */
const REAL_WEIGHT = 1;

const detector = await createDetector();
const analyse = await loadAnalyse();

/** As the chains do it: each claim meets the last few statements under each of its topics. */
function meetingsAmong(messages: readonly Analysed[]): Meeting[] {
  const chains = new Map<number, Claim[]>();
  return messages
    .flatMap((analysed) => detector.claimsOf(analysed.row, analysed))
    .flatMap((claim) => {
      const met = new Set(claim.topics.flatMap((topic) => chains.get(topic) ?? []));
      for (const topic of claim.standing ? claim.topics : []) {
        chains.set(topic, [...(chains.get(topic) ?? []), claim].slice(-windowOf(topic)));
      }
      return [...met].map((earlier): Meeting => [detector.read(earlier), detector.read(claim)]);
    });
}

/** Every told clause counts as a statement, so that the weights depend little on the classifier's. */
export function meetingsInPair({ earlier, later }: Pair): Meeting[] {
  const rows = [earlier, later].map((content, seq) => {
    const clauses = read(content).flatMap((sentence) => sentence.clauses);
    const spans = clauses
      .filter(({ mood }) => seq === 0 || mood === 'told')
      .map(({ start, end }) => ({ start, end, category: 'decision' }));
    return analyse({ id: `${seq}`, seq, createdAt: seq * MONTH_MS, content, labels: JSON.stringify(spans) });
  });
  return meetingsAmong(rows).filter(([old, fresh]) => old.claim.ref.seq !== fresh.claim.ref.seq);
}

export function meetingsInHistory({ messages }: RealHistory): Meeting[] {
  return meetingsAmong(messages.map((message, seq) => analyse({ ...message, seq })));
}

export function exampleOfPair({ kind, isChange }: Pair, meetings: readonly Meeting[]): Example[] {
  const comparisons = meetings.flatMap((meeting) => comparisonsOf(...meeting)).map(featuresOf);
  if (isChange === undefined || comparisons.length === 0) return [];
  return [{ comparisons, target: kind === 'silent' ? SILENT_TARGET : Number(isChange), weight: 1 }];
}

export function isUpdate({ updated }: RealHistory, meeting: Meeting): boolean {
  const [old, fresh] = meeting.map(({ claim }) => claim.ref.id);
  return old !== fresh && updated.includes(old ?? '') && updated.includes(fresh ?? '');
}

/** Changes are so rare in a real history that whatever meets there counts as none, unless the data set says so. */
export function examplesOfHistory(history: RealHistory, meetings: readonly Meeting[]): Example[] {
  const { updates = [], others = [] } = Object.groupBy(meetings, (each) =>
    isUpdate(history, each) ? 'updates' : 'others',
  );
  const recounts = updates.flatMap((meeting) => comparisonsOf(...meeting)).filter(({ family }) => family === 'value');
  return [
    { comparisons: recounts.map(featuresOf), target: 1, weight: 1 },
    ...others.map((meeting) => ({
      comparisons: comparisonsOf(...meeting).map(featuresOf),
      target: 0,
      weight: REAL_WEIGHT,
    })),
  ].filter(({ comparisons }) => comparisons.length > 0);
}
