import { openMemory } from '@verbatim-memory/core';

export default {
  async fetch(request: Request, env: { DATABASE_URL: string }): Promise<Response> {
    const { userId, text } = (await request.json()) as { userId: string; text: string };
    const memory = openMemory({ database: env.DATABASE_URL });
    try {
      const scope = memory.scope({ userId });
      const recalled = await scope.recall(text);
      await scope.remember({ role: 'user', content: text });
      return new Response(recalled.text);
    } finally {
      await memory.close();
    }
  },
};
