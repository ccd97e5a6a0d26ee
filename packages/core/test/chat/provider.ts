import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { anthropicAnswer, openAiAnswer, responsesAnswer } from './wire-formats.ts';

const FORMATS = { messages: anthropicAnswer, completions: openAiAnswer, responses: responsesAnswer };

const partsOf = ({ content }) => (typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []));
const conversationOf = ({ system, tools, messages }) => [
  JSON.stringify([system, tools]),
  ...messages.map((message) => JSON.stringify({ ...message, content: partsOf(message) })),
];
const sign = (lines) => createHash('sha256').update(lines.join('\n')).digest('hex');

/** A thinking block is good only after exactly what came before it when it was produced. */
function hasStaleThinking(body) {
  const lines = conversationOf(body);
  return body.messages.some((message, index) =>
    partsOf(message).some((part) => part.type === 'thinking' && part.signature !== sign(lines.slice(0, index + 1))),
  );
}

function summarise(body) {
  const textOf = (message) => partsOf(message).flatMap((part) => part.text ?? []);
  const users = body.messages.filter((message) => message.role === 'user' && textOf(message).length > 0);
  return {
    body,
    raw: JSON.stringify(body),
    /** For each user message, its block, or `''`. */
    blocks: users.map(
      (message) =>
        textOf(message)
          .join('\n')
          .match(/^This is data.*<\/memory>/ms)?.[0] ?? '',
    ),
    thoughts: body.messages.flatMap(partsOf).flatMap((part) => part.thinking ?? []),
  };
}

/**
 * Stands in for the remote model, on loopback, speaking Anthropic's and OpenAI's protocols. It answers 400 to stale
 * thinking, and to any request that does not begin with the one before, unless `allowChange` was called for it.
 */
export async function startProvider({ thinks = true } = {}) {
  const script = [];
  let previous = [];
  let changesAllowed = 0;
  const provider = {
    url: '',
    requests: [],
    get last() {
      return provider.requests.at(-1);
    },
    /**
     * Queues answers: `{ text, tool, input, summary, stops, status, before, midway }`, where `stops` is `paused` or
     * `filtered`. Without one, it says "Reply <number>."
     */
    script: (...answers) => script.push(...answers),
    allowChange(count = 1) {
      changesAllowed = count;
    },
  };

  const server = createServer(async (request, response) => {
    const refuse = (status, message) => {
      response.writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1' });
      response.end(JSON.stringify({ type: 'error', error: { type: 'invalid_request_error', message } }));
    };
    const sent = await json(request);
    const body = { messages: sent.input, ...sent };
    const lines = conversationOf(body);
    const number = provider.requests.push(summarise(body));
    if (hasStaleThinking(body)) return refuse(400, 'A thinking block is bound to a different conversation.');
    if (changesAllowed-- <= 0 && previous.some((line, index) => line !== lines[index])) {
      return refuse(400, 'The request does not begin with the previous one.');
    }
    previous = lines;

    const planned = script.shift() ?? {};
    await planned.before?.();
    if (planned.status) return refuse(planned.status, 'Overloaded.');
    const answer = { number, text: planned.tool ? '' : `Reply ${number}.`, input: {}, ...planned };
    // A reply that goes on from the assistant's own words has no thinking.
    const signature = thinks && body.messages.at(-1).role !== 'assistant' && sign(lines);
    const { whole, events } = FORMATS[new URL(request.url, provider.url).pathname.split('/').at(-1)]({
      ...answer,
      signature,
    });
    response.writeHead(200, { 'content-type': body.stream ? 'text/event-stream' : 'application/json' });
    if (!body.stream) return response.end(JSON.stringify(whole));
    response.write(events.slice(0, -2).join(''));
    await planned.midway?.();
    response.end(events.slice(-2).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  provider.url = `http://127.0.0.1:${server.address().port}`;
  return provider;
}
