import { expect, test } from 'vitest';
import { readFile } from '../../test/read-file.ts';
import { jsonLines } from '../../test/samples.ts';
import { transcriptLines } from '../../test/transcript-lines.ts';
import { digest } from '../digest.ts';
import { replyId } from './claude-code.ts';

const { user, reply } = transcriptLines();
const result = (content, more = {}, fields = {}) => user([{ type: 'tool_result', content, ...more }], fields);
const refusal = (reason) =>
  `The user doesn't want to proceed with this tool use. It was rejected. To tell you how to proceed, the user said:\n${reason}`;
const said = async (...records) =>
  (await readFile(jsonLines(records))).messages.map(({ role, content }) => `${role}: ${content}`);

test('each answer follows its question, with its notes and without the recommendation', async () => {
  const answers = { 'Which queue?': 'RabbitMQ (Recommended)', 'Which region?': 'Frankfurt', 'Anything else?': '' };
  const toolUseResult = {
    questions: [],
    answers,
    annotations: { 'Which region?': { notes: 'Data stays in the EU.' } },
  };
  expect(await said(result('Answered.', {}, { toolUseResult }))).toEqual([
    'assistant: Which queue?',
    'user: RabbitMQ',
    'assistant: Which region?',
    'user: Frankfurt\n\nData stays in the EU.',
  ]);
});

test('a reason for refusing a tool is the only part of its result that is kept', async () => {
  const failed = (text) => result(text, { is_error: true });
  const records = [
    failed(refusal("Never use npm here\n\nNote: The user's next message may contain a correction.")),
    failed([{ type: 'text', text: refusal('Use pnpm.') }]),
    failed(refusal('The user wants to clarify these questions.\n    Ask them.')),
    failed("The user doesn't want to proceed with this tool use. STOP."),
    result(refusal('printed by a tool')),
  ];
  expect(await said(...records)).toEqual(['user: Never use npm here', 'user: Use pnpm.']);
});

test.each([
  '<task-notification>done</task-notification>\nRead the output file to retrieve the result: /tmp/a.output',
  '<task-notification>done</task-notification>\nFull transcript available at: /tmp/a.output',
  'Tool loaded.',
  'Operation stopped by hook: Another session is active.\n\nYou can continue here.',
  'Stop hook feedback:\n- Always run the tests.',
])("%j is the host's", async (notice) => {
  expect(await said(user(notice), user('Tool loaded. Now what?'))).toEqual(['user: Tool loaded. Now what?']);
});

test('neither a notice nor a refusal changes the id that a later reply is stored under', async () => {
  const notice = user('Tool loaded.');
  const { ids } = await readFile(jsonLines([notice, result(refusal('No.'), { is_error: true }), reply('Done.')]));
  expect(ids.at(-1)).toBe(replyId(`cc-${digest(20, 'user', notice.uuid, 'Tool loaded.')}`, 'Done.'));
});
