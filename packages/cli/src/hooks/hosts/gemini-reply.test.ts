import { expect, test } from 'vitest';
import { temporaryHome } from '../../../../import/test/home.ts';
import { jsonLines } from '../../../../import/test/samples.ts';
import { replyAsWritten } from './gemini-reply.ts';

const ANNOUNCED = 'Let me look. \nIt is port 80. rt 80.';
const LINES = [
  { id: 'q', type: 'user', content: [{ text: 'Which port?' }] },
  { id: 'a', type: 'gemini', content: 'Let me look.' },
  { id: 'a', type: 'gemini', content: 'Let me look.', toolCalls: [{ name: 'read_file' }] },
  { id: 'r', type: 'user', content: [{ functionResponse: { name: 'read_file' } }] },
  { id: 'b', type: 'gemini', content: 'It is port 80.' },
];

test.each([
  ['the whole turn', LINES, 'Which port?', 'Let me look.\n\nIt is port 80.'],
  ['part of the turn', LINES.slice(0, -1), 'Which port?', ANNOUNCED],
  ['only an earlier turn', LINES, 'And now?', ANNOUNCED],
  ['nothing', [], 'Which port?', ANNOUNCED],
])('the reply, when the transcript has %s', (_, lines, prompt, reply) => {
  expect(replyAsWritten(temporaryHome().write('chat.jsonl', jsonLines(lines)), prompt, ANNOUNCED)).toBe(reply);
});
