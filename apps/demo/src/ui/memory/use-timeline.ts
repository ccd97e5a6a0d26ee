import type { Category } from '@verbatim-memory/core';
import { useCallback, useRef, useState } from 'react';
import { TIMELINE_PAGE } from '../../common/limits.ts';
import type { TimelinePage } from '../../common/types.ts';
import { get, queryOf } from '../api.ts';
import { type Loaded, typingPause, useLoaded } from '../hooks.ts';
import { useWorkspace } from '../workspace.ts';

export interface TimelineFilter {
  category?: Category;
  search: string;
  /** As a date field gives it, or empty for the newest. */
  day: string;
}

interface Shown {
  page: TimelinePage;
  filter: TimelineFilter;
  revision: number;
}

/** The moment at which that day ends in the browser's time zone. */
function endOf(day: string): string | undefined {
  const end = new Date(`${day}T24:00`);
  return Number.isNaN(end.getTime()) ? undefined : end.toISOString();
}

/** Going further back fetches one page. A change to the memory can touch any page, so then all come in one request. */
export function useTimeline(filter: TimelineFilter): Loaded<TimelinePage> & { showOlder(): void } {
  const { revision } = useWorkspace();
  const shown = useRef<Shown>(undefined);
  const [olderRequests, setOlderRequests] = useState(0);
  const load = useCallback(
    async (signal: AbortSignal) => {
      const { category, search, day } = filter;
      const fetchPage = (range: { cursor?: string; limit?: number }): Promise<TimelinePage> =>
        get(`/api/messages${queryOf({ category, search: search.trim(), until: endOf(day), ...range })}`, signal);
      const before = shown.current?.filter === filter ? shown.current : undefined;

      let page: TimelinePage;
      if (!before) {
        await typingPause();
        page = await fetchPage({});
      } else if (before.revision !== revision || before.page.cursor === undefined) {
        const count = Math.max(before.page.messages.length, TIMELINE_PAGE.usual);
        page = await fetchPage({ limit: Math.min(count, TIMELINE_PAGE.most) });
      } else {
        const older = await fetchPage({ cursor: before.page.cursor });
        page = { ...older, messages: [...before.page.messages, ...older.messages] };
      }
      if (!signal.aborted) shown.current = { page, filter, revision };
      return page;
    },
    [filter, revision],
  );
  return { ...useLoaded(load, olderRequests), showOlder: () => setOlderRequests((count) => count + 1) };
}
