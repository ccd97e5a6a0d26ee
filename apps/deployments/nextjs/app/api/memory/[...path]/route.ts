import { createHandler } from '@verbatim-memory/server';
import { memory } from '@/lib/memory';

const handler = createHandler({ memory, token: process.env.VERBATIM_TOKEN, basePath: '/api/memory' });

export { handler as GET, handler as POST, handler as PATCH, handler as DELETE };
