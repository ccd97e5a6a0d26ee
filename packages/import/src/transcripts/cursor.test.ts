import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryHome } from '../../test/home.ts';
import { readAll, readFile } from '../../test/read-file.ts';
import { jsonLines } from '../../test/samples.ts';
import { projectOf } from '../project.ts';

const CHAT_ID = '0a1b2c3d-4e5f-4061-8071-2a3b4c5d6e7f';
const line = (role, text) => ({ role, message: { content: [{ type: 'text', text }] } });
const asked = (zone) =>
  line(
    'user',
    `<timestamp>Tuesday, Jul 21, 2026, 1:11 PM (${zone})</timestamp>\n<user_query>\nWhich port?\n</user_query>`,
  );

test.each([
  ['UTC+3', '10:11'],
  ['UTC-7', '20:11'],
  ['UTC+5:30', '07:41'],
  ['UTC', '13:11'],
])("gives what was typed and answered, at the prompt's time in %s", async (zone, time) => {
  const records = [asked(zone), line('assistant', '[REDACTED]'), line('assistant', 'Port 80.\n\n[REDACTED]')];
  const file = jsonLines([...records, { type: 'turn_ended', status: 'success' }]);
  expect(await readFile(file, { name: `${CHAT_ID}.jsonl`, timeZone: 'Asia/Tokyo' })).toMatchObject({
    format: 'cursor',
    problems: [],
    contents: ['Which port?', 'Port 80.'],
    dates: Array(2).fill(`2026-07-21T${time}:00.000Z`),
    messages: Array(2).fill({ sessionId: CHAT_ID }),
    omitted: { clutter: 2 },
  });
});

test('a chat belongs to the folder that its path spells with dashes, and a subagent is left out', async () => {
  const { home, write } = temporaryHome();
  const workspace = join(home, 'my_code', 'web-api');
  write('my_code/web/index.ts', '');
  write('my_code/web-api/index.ts', '');
  const chats = `projects/${workspace.match(/[a-z\d]+/gi).join('-')}/agent-transcripts/${CHAT_ID}`;
  write(`${chats}/${CHAT_ID}.jsonl`, jsonLines([asked('UTC')]));
  write(`${chats}/subagents/a.jsonl`, jsonLines([asked('UTC')]));
  const read = async () => (await readAll(join(home, chats))).map(({ entries }) => entries[1]);
  expect(await read()).toMatchObject([{ message: { project: projectOf(workspace) } }, { counts: { clutter: 1 } }]);
  write('my_code/web-api/.verbatim-off', '');
  expect((await read())[0]).toEqual({ kind: 'omitted', counts: { optedOut: 1 } });
});
