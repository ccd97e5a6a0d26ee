import type { ReactNode } from 'react';
import type { GateVerdict } from '../../common/types.ts';

const NAMES = [
  ['novelty', 'Novelty'],
  ['salience', 'Salience'],
  ['predictionError', 'Prediction error'],
] as const;

export function GateScores({ scores }: { scores: GateVerdict }): ReactNode {
  return (
    <p className="gate-scores">
      <span className="why">{scores.why}</span>
      {NAMES.map(([key, name]) => (
        <span key={key}>
          {name} <b>{scores[key].toFixed(2)}</b>
        </span>
      ))}
      <span>
        Together <b>{scores.combined.toFixed(2)}</b>, needs {scores.threshold.toFixed(2)}
      </span>
    </p>
  );
}
