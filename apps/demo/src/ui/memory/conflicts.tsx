import { type ReactNode, useState } from 'react';
import { formatDate, formatNumber, plural } from '../../common/format.ts';
import type { DatedConflict, Verdict } from '../../common/types.ts';
import { get } from '../api.ts';
import { useLoaded } from '../hooks.ts';
import { PostButton } from '../parts/post-button.tsx';
import { Problem } from '../parts/states.tsx';
import { useWorkspace } from '../workspace.ts';

const loadConflicts = (signal: AbortSignal): Promise<DatedConflict[]> => get('/api/conflicts', signal);
const loadVerdicts = (signal: AbortSignal): Promise<Verdict[]> => get('/api/verdicts', signal);

/** More would push the settings far down the page. */
const SHOWN_AT_FIRST = 3;
const VERDICTS = { replaced: 'The later one replaces it', both: 'Both are true' } as const;

export function Conflicts(): ReactNode {
  const { data = [], error, reload } = useLoaded(loadConflicts, useWorkspace().revision);
  if (error) return <Problem message={error} onRetry={reload} />;
  if (data.length === 0) return null;
  return (
    <section aria-label="Conflicts" tabIndex={-1}>
      <h2>Conflicts to settle</h2>
      <p className="hint">These may not both be true. Until you say, recall shows both and points that out.</p>
      {data.length > 1 && (
        <PostButton
          url="/api/conflicts"
          body={{ id: data.map(({ id }) => id), verdict: 'both' }}
          label={`Dismiss all ${formatNumber(data.length)}: both are true`}
        />
      )}
      <Pairs pairs={data} className="conflict" noun="conflict">
        {({ id }) =>
          Object.entries(VERDICTS).map(([verdict, label]) => (
            <PostButton key={verdict} url="/api/conflicts" body={{ id, verdict }} label={label} />
          ))
        }
      </Pairs>
    </section>
  );
}

export function Verdicts(): ReactNode {
  const { data = [], error, reload } = useLoaded(loadVerdicts, useWorkspace().revision);
  if (error) return <Problem message={error} onRetry={reload} />;
  if (data.length === 0) return null;
  return (
    <section aria-label="Verdicts" tabIndex={-1}>
      <h2>Settled</h2>
      <Pairs pairs={data} className="verdict" noun="verdict">
        {({ id, verdict }) => (
          <>
            <span className="tag accent">{VERDICTS[verdict]}</span>
            <PostButton url="/api/verdicts" body={{ undo: id }} label="Undo" />
          </>
        )}
      </Pairs>
    </section>
  );
}

interface PairsProps<Pair> {
  pairs: Pair[];
  className: string;
  noun: string;
  /** The controls under a pair. */
  children(pair: Pair): ReactNode;
}

/** Newest first. */
function Pairs<Pair extends DatedConflict>({ pairs, className, noun, children }: PairsProps<Pair>): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = pairs.toSorted((a, b) => b.dates[1] - a.dates[1]).slice(0, showsAll ? undefined : SHOWN_AT_FIRST);
  return (
    <>
      {shown.map((pair) => (
        <div key={pair.id} className={`card pair ${className}`} tabIndex={-1}>
          {([0, 1] as const).map((side) => (
            <div key={side}>
              <p className="byline">
                <b>{side === 0 ? 'Earlier' : 'Later'}</b> {formatDate(pair.dates[side])}
              </p>
              <p className="words">{pair.quotes[side]}</p>
            </div>
          ))}
          <div className="actions">{children(pair)}</div>
        </div>
      ))}
      {shown.length < pairs.length && (
        <button type="button" className="button more" onClick={() => setShowsAll(true)}>
          Show all {plural(pairs.length, noun)}
        </button>
      )}
    </>
  );
}
