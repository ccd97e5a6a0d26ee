import type { ReactNode } from 'react';
import { plural } from '../../common/format.ts';
import type { Dropped, GateReport } from '../../common/types.ts';
import { get } from '../api.ts';
import { useLoaded } from '../hooks.ts';
import { Byline } from '../parts/byline.tsx';
import { GateScores } from '../parts/gate-scores.tsx';
import { Row } from '../parts/row.tsx';
import { Loading, Problem } from '../parts/states.tsx';
import { SwitchHead } from '../parts/switch-head.tsx';
import { useWorkspace } from '../workspace.ts';

const loadReport = (signal: AbortSignal): Promise<GateReport> => get('/api/gate', signal);

export function Gate(): ReactNode {
  const { overview, revision } = useWorkspace();
  const { data, error, isLoading, reload } = useLoaded(loadReport, revision);
  return (
    <section className="card setting" aria-label="Gate" tabIndex={-1}>
      <SwitchHead name="Gate" url="/api/gate" isOn={overview.gate}>
        {overview.opened
          ? 'Lists the recent messages that a gate would have kept out. It changes nothing in this memory.'
          : 'Keeps only what is new, matters or surprises. A dropped turn stays in its chat, and is never recalled.'}
      </SwitchHead>
      {error && <Problem message={error} onRetry={reload} />}
      {overview.gate && isLoading && !data?.examined && <Loading label="Scoring" />}
      {data && data.dropped.length > 0 && (
        <DroppedList title={`Dropped ${plural(data.dropped.length, 'turn')}`} turns={data.dropped} />
      )}
      {overview.gate && !overview.opened && data?.dropped.length === 0 && (
        <p className="hint">Nothing dropped yet. Try “thanks” in a chat.</p>
      )}
      {data && data.wouldDrop.length > 0 && (
        <DroppedList
          title={`Would have dropped ${data.wouldDrop.length} of the last ${plural(data.examined, 'stored message')}`}
          turns={data.wouldDrop}
        />
      )}
    </section>
  );
}

function DroppedList({ title, turns }: { title: string; turns: Dropped[] }): ReactNode {
  return (
    <details open>
      <summary>{title}</summary>
      <ul className="rows">
        {turns.map((turn) => (
          <Row key={turn.id} said={turn} canPin={turn.role === 'user'}>
            <Byline said={turn} />
            <p className="words">{turn.text}</p>
            <GateScores scores={turn.scores} />
          </Row>
        ))}
      </ul>
    </details>
  );
}
