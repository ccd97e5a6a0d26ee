import type { ModelAnswer, ModelRequest } from '@verbatim-memory/core/adapter';
import { describeError } from '@verbatim-memory/core/internal';

interface Completion {
  choices?: { message?: { content?: string } }[];
  usage?: { prompt_tokens?: number; completion_tokens?: number };
}

/** In characters, of a server's reason for refusing. */
const LONGEST_REASON = 300;

/** Asks a model at an OpenAI-compatible address for structured output. */
export function chatCompletions(
  base: URL,
  model: string,
  key: string | undefined,
): (request: ModelRequest) => Promise<ModelAnswer> {
  const url = new URL(base);
  // A bare host is Ollama's or llama.cpp's usual address, and both serve this under /v1.
  url.pathname = `${base.pathname.replace(/(\/chat\/completions)?\/*$/, '') || '/v1'}/chat/completions`;
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };

  return async ({ system, prompt, schema, signal }) => {
    const body = JSON.stringify({
      model,
      messages: [
        { role: 'system', content: system },
        { role: 'user', content: prompt },
      ],
      response_format: { type: 'json_schema', json_schema: { name: 'statements', strict: true, schema } },
    });
    const response = await fetch(url, { method: 'POST', headers, body, signal }).catch((error: Error) => {
      throw new Error(`${url.origin} cannot be reached: ${describeError(error.cause ?? error)}. Check --base-url.`);
    });
    if (!response.ok) {
      const hint = response.status === 401 ? ' Set VERBATIM_MODEL_KEY.' : '';
      throw new Error(
        `${url.origin} answered ${response.status}: ${(await response.text()).slice(0, LONGEST_REASON)}${hint}`,
      );
    }
    const { choices, usage } = (await response.json()) as Completion;
    return {
      output: choices?.[0]?.message?.content,
      inputTokens: usage?.prompt_tokens,
      outputTokens: usage?.completion_tokens,
    };
  };
}
