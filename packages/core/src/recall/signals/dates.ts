import { DAY_MS } from '../../base/calendar.ts';
import { Trait } from '../../text/english/traits.ts';
import { isWithin, TOLD_WITHIN_MS } from '../query/query.ts';
import { has, type Signals } from './signal.ts';

/** Half of `nearDate` is gone at this distance. */
const NEAR_MS = 7 * DAY_MS;

export const dates: Signals = {
  date: ({ isOfPeriod }) => Number(isOfPeriod),
  nearDate: ({ outline: { createdAt } }, { query }) => {
    let distance = Number.POSITIVE_INFINITY;
    for (const { from, to } of query.periods)
      distance = Math.min(distance, Math.max(0, from - createdAt, createdAt - to));
    return 1 / (1 + distance / NEAR_MS);
  },
  /** Half is gone after a week, unless a date is asked for. */
  recent: ({ outline }, { query }) =>
    query.periods.length > 0 ? 0 : 1 / (1 + Math.max(0, query.now - outline.createdAt) / NEAR_MS),
  /** "Last Friday", said on the date asked about or soon after. */
  tellsOfDate: ({ outline, traits }, { query }) =>
    has(traits, Trait.time) * Number(isWithin(outline.createdAt, query.periods, TOLD_WITHIN_MS)),
};
