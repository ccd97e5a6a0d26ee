import { type ReactNode, useCallback, useState } from 'react';
import { plural } from '../../common/format.ts';
import { BUDGET, MAX_MESSAGE_LENGTH } from '../../common/limits.ts';
import type { Recall } from '../../common/types.ts';
import { localTimeZone, post } from '../api.ts';
import { typingPause, useLoaded } from '../hooks.ts';
import { IconButton } from '../parts/icon.tsx';
import { SearchBox } from '../parts/search-box.tsx';
import { Loading, Problem } from '../parts/states.tsx';
import { useWorkspace } from '../workspace.ts';
import { RecallDetails } from './recall-details.tsx';

interface InspectorProps {
  question: { id: string; text: string } | undefined;
  /** What was recalled for the question when it was answered. */
  recorded: Recall | undefined;
  project: string | undefined;
  onClose: (() => void) | undefined;
}

/** Shows what a reply was given, until the search box or the slider is touched: from then on it recalls afresh. */
export function Inspector({ question, recorded, project, onClose }: InspectorProps): ReactNode {
  const { budget, setBudget, overview } = useWorkspace();
  const [liveQuery, setLiveQuery] = useState<string>();
  const query = liveQuery ?? question?.text ?? '';
  const shown = liveQuery === undefined ? recorded : undefined;
  const emptyReply = overview.model
    ? 'Nothing matched strongly, apart from what this chat already holds.'
    : 'Nothing matched strongly, so nothing was recalled.';

  return (
    <aside className="inspector" aria-label="Recall" tabIndex={-1}>
      <header className="top-bar">
        <h2>{shown ? 'Recalled for this reply' : 'Live recall'}</h2>
        {recorded && !shown && (
          <button type="button" className="link" onClick={() => setLiveQuery(undefined)}>
            Back to the reply
          </button>
        )}
        {onClose && <IconButton icon="close" label="Close" onClick={onClose} />}
      </header>
      <div className="controls">
        <SearchBox label="Search the memory" maxLength={MAX_MESSAGE_LENGTH} value={query} onChange={setLiveQuery} />
        <label className="slider">
          Budget
          <input
            type="range"
            aria-label="Budget"
            min={BUDGET.min}
            max={BUDGET.max}
            step={BUDGET.step}
            value={budget}
            onChange={({ target }) => {
              setBudget(target.valueAsNumber);
              setLiveQuery(query);
            }}
          />
          <span>{plural(budget, 'token')}</span>
        </label>
      </div>
      <div className="results">
        {shown && <RecallDetails recall={shown} whenEmpty={emptyReply} />}
        {!shown && query.trim() !== '' && <LiveRecall query={query} project={project} askedAs={question?.id} />}
        {!shown && query.trim() === '' && (
          <p className="empty">
            Send a message or search, and see here what is recalled and why. Recall calls no model.
          </p>
        )}
      </div>
    </aside>
  );
}

function LiveRecall({ query, project, askedAs }: { query: string; project?: string; askedAs?: string }): ReactNode {
  const { budget, revision } = useWorkspace();
  const load = useCallback(
    async (signal: AbortSignal) => {
      await typingPause();
      // The question is stored by now, and would be its own best match.
      const exclude = askedAs === undefined ? [] : [askedAs];
      return post<Recall>('/api/recall', { query, budget, project, exclude, timeZone: localTimeZone() }, signal);
    },
    [query, budget, project, askedAs],
  );
  const { data, error, isLoading, reload } = useLoaded(load, revision);
  if (error) return <Problem message={error} onRetry={reload} />;
  if (!data) return <Loading label="Recalling" />;
  return (
    <div aria-busy={isLoading}>
      <RecallDetails recall={data} whenEmpty="Nothing matches. Try words closer to the ones you used then." />
    </div>
  );
}
