import { z } from 'zod';
import { CATEGORIES } from '../../../common/categories.ts';
import { TIMELINE_PAGE } from '../../../common/limits.ts';
import { label } from '../../../server/http/fields.ts';
import { readQuery, userRoute } from '../../../server/http/route.ts';
import { readTimeline } from '../../../server/timeline.ts';

const Page = z.strictObject({
  category: z.enum(CATEGORIES).optional(),
  search: label.optional(),
  until: z.iso.datetime().optional(),
  cursor: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(TIMELINE_PAGE.most).default(TIMELINE_PAGE.usual),
});

export const GET = userRoute(({ scope }, request) => readTimeline(scope, readQuery(request, Page)));
