import type { ReactNode } from 'react';
import { CATEGORIES, CATEGORY_NAMES } from '../../common/categories.ts';
import { MAX_LABEL_LENGTH } from '../../common/limits.ts';
import { SearchBox } from '../parts/search-box.tsx';
import type { TimelineFilter } from './use-timeline.ts';

interface TimelineFiltersProps {
  filter: TimelineFilter;
  onChange(filter: TimelineFilter): void;
}

export function TimelineFilters({ filter, onChange }: TimelineFiltersProps): ReactNode {
  const change = (changed: Partial<TimelineFilter>): void => onChange({ ...filter, ...changed });
  return (
    <>
      <div className="filters">
        <SearchBox
          label="Search the timeline"
          placeholder="Search for a word or a phrase"
          maxLength={MAX_LABEL_LENGTH}
          value={filter.search}
          onChange={(search) => change({ search })}
        />
        <label className="jump">
          Jump to
          <input
            type="date"
            aria-label="Jump to a date"
            max="9998-12-31"
            value={filter.day}
            onChange={({ target }) => change({ day: target.value })}
          />
        </label>
        {filter.day !== '' && (
          <button type="button" className="link" onClick={() => change({ day: '' })}>
            Back to the newest
          </button>
        )}
      </div>
      <ul className="chips" aria-label="Categories">
        {[undefined, ...CATEGORIES].map((category) => (
          <li key={category ?? 'all'}>
            <button type="button" aria-pressed={category === filter.category} onClick={() => change({ category })}>
              {category ? CATEGORY_NAMES[category] : 'All'}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
