import { userRoute } from '../../../server/http/route.ts';
import { pulseOf } from '../../../server/pulse.ts';

export const GET = userRoute(pulseOf);
