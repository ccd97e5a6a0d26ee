import { type Memory, openMemory } from '@verbatim-memory/core';

let memory: Memory | undefined;

/** One memory for every request, as on a server. */
export default {
  async fetch(request: Request, env: { DATABASE_URL: string }): Promise<Response> {
    const { userId, text } = (await request.json()) as { userId: string; text: string };
    memory ??= openMemory({ database: env.DATABASE_URL });
    const scope = memory.scope({ userId });
    try {
      const recalled = await scope.recall(text);
      await scope.remember({ role: 'user', content: text });
      return new Response(recalled.text);
    } catch (error) {
      return new Response(String(error), { status: 500 });
    }
  },
};
