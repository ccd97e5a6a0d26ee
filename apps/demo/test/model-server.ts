import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface ModelServer {
  url: string;
  /** The messages of each request, as JSON. */
  prompts: string[];
  /**
   * What it answers next. `fail` is a refusal with `status`, `hang` starts a reply that never ends, `break` ends one
   * in the middle, `drop` hangs up with no answer, and `length` meets the model's limit.
   */
  next: { text: string; outcome?: 'fail' | 'hang' | 'break' | 'drop' | 'length'; status?: number };
  server: Server;
}

/** A language model that speaks OpenAI's streaming protocol and says what it is told to. */
export async function startModelServer(): Promise<ModelServer> {
  const server = createServer(async (request, response) => {
    model.prompts.push(JSON.stringify(((await json(request)) as { messages: unknown }).messages));
    const { text, outcome, status = 400 } = model.next;
    if (outcome === 'drop') return response.destroy();
    if (outcome === 'fail') return response.writeHead(status).end(JSON.stringify({ error: { message: text } }));
    const event = (choice: object): string => `data: ${JSON.stringify({ choices: [choice] })}\n\n`;
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(event({ delta: { content: text } }));
    if (outcome === 'break') return response.end();
    const end = event({ delta: {}, finish_reason: outcome === 'length' ? 'length' : 'stop' });
    return outcome === 'hang' || response.end(`${end}data: [DONE]\n\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const model: ModelServer = { url, prompts: [], next: { text: 'Noted.' }, server };
  return model;
}
