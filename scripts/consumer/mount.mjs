// Runs in an empty project that has installed the server: store through its handler, and recall.
import assert from 'node:assert/strict';
import { openMemory } from '@verbatim-memory/core';
import { createHandler } from '@verbatim-memory/server';

const handler = createHandler({ memory: openMemory({ database: ':memory:' }), token: 'secret' });
const headers = { Authorization: 'Bearer secret', 'Content-Type': 'application/json' };
const send = async (path, init) => (await handler(new Request(`http://127.0.0.1${path}`, init))).text();
const post = (route, body) => send(`/v1/users/ada/${route}`, { method: 'POST', headers, body: JSON.stringify(body) });

await post('messages', { messages: [{ role: 'user', content: 'We deploy from main only.' }] });
assert.match(await post('recall', { query: 'Where do we deploy from?' }), /from main only/);
assert.match(await send('/openapi.json'), /"RecallResult"/);
