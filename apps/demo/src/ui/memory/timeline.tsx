import type { ReactNode } from 'react';
import { CATEGORY_NAMES } from '../../common/categories.ts';
import { formatDate } from '../../common/format.ts';
import type { Remembered } from '../../common/types.ts';
import { spansOf } from '../inspector/matches.ts';
import { Kept, useKept } from '../kept.ts';
import { Byline } from '../parts/byline.tsx';
import { Marked } from '../parts/marked.tsx';
import { PostButton } from '../parts/post-button.tsx';
import { Row } from '../parts/row.tsx';
import { Loading, Problem } from '../parts/states.tsx';
import { TimelineFilters } from './timeline-filters.tsx';
import { type TimelineFilter, useTimeline } from './use-timeline.ts';

const keptFilter = new Kept<TimelineFilter>('timeline', { search: '', day: '' });

export function Timeline(): ReactNode {
  const filter = useKept(keptFilter);
  const { data, error, isLoading, reload, showOlder } = useTimeline(filter);
  const days = Map.groupBy(data?.messages ?? [], ({ createdAt }) => formatDate(createdAt));

  return (
    <section aria-label="Timeline" aria-busy={isLoading} tabIndex={-1}>
      <h2>Timeline</h2>
      <TimelineFilters filter={filter} onChange={(changed) => keptFilter.set(changed)} />
      {error && <Problem message={error} onRetry={reload} />}
      {!data && !error && <Loading />}
      {data?.messages.length === 0 && <p className="empty">{describeNone(filter)}</p>}
      {data?.isApproximate && days.size > 0 && (
        <p className="note">No message has exactly those words. These come closest.</p>
      )}
      {[...days].map(([day, messages]) => (
        <div key={day} className="timeline-day" tabIndex={-1}>
          <h3>{day}</h3>
          <ul className="rows card">
            {messages.toReversed().map((message) => (
              <TimelineRow key={message.id} message={message} search={filter.search.trim()} />
            ))}
          </ul>
        </div>
      ))}
      {data?.cursor !== undefined && (
        <button type="button" className="button more" aria-busy={isLoading} onClick={showOlder}>
          Show older messages
        </button>
      )}
    </section>
  );
}

function describeNone({ search, category, day }: TimelineFilter): string {
  const conditions = [
    search.trim() && 'with those words',
    category && 'in this category',
    day && 'on or before that day',
  ];
  return `${['Nothing', ...conditions.filter(Boolean)].join(' ')}.`;
}

function TimelineRow({ message, search }: { message: Remembered; search: string }): ReactNode {
  const { id, text, categories, replaced } = message;
  const isReplaced = replaced.length > 0;
  return (
    <Row said={message}>
      <Byline said={message} isDated={false}>
        {categories.map((category) => (
          <span key={category} className="tag accent">
            {CATEGORY_NAMES[category]}
          </span>
        ))}
        {isReplaced && <span className="tag warn">Replaced</span>}
      </Byline>
      <p className="words" dir="auto">
        {isReplaced ? (
          <Marked text={text} spans={replaced} as="del" />
        ) : (
          <Marked text={text} spans={spansOf(text.toLowerCase(), [search.toLowerCase()])} as="mark" />
        )}
      </p>
      {isReplaced && (
        <PostButton className="link" url="/api/conflicts" body={{ id, verdict: 'both' }} label="This is still true" />
      )}
    </Row>
  );
}
