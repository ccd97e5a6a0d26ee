import { expect, test } from 'vitest';
import { transcriptLines } from '../../test/transcript-lines.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';

function notesIn(format, records) {
  const reader = format.createReader({ omit() {}, readTime: () => undefined });
  const messages = [...records.flatMap((record) => reader.read(record)), ...reader.end()];
  return messages.filter(({ origin, role }) => origin === 'tool' && role === 'assistant').map(({ content }) => content);
}

const { blocks, user } = transcriptLines();
const called = (name, input, content = 'ok', isError = false) => [
  blocks([{ type: 'tool_use', id: 'call', name, input }]),
  user([{ type: 'tool_result', tool_use_id: 'call', content, is_error: isError }]),
];
const ran = (command, error?) =>
  called('Bash', { command }, error && `Exit code 1\nStarting\n${error}`, Boolean(error));
const FIX = 'Failed: cargo test --lib parser\nError: error: no library targets\nThen worked: cargo test --bins parser';

test('a failure is kept with its telling line and its fix, and no other output is', () => {
  const records = [
    ran('cargo test --lib parser', 'error: no library targets'),
    ran('ls src'),
    ran('cargo test --bins parser'),
  ];
  expect(notesIn(claudeCode, records.flat())).toEqual([FIX]);
});

test.each([
  ['the same command works later', [ran('make check', 'FAIL parser'), ran('make check')]],
  ['nothing like it works', [ran('make check', 'FAIL parser'), ran('git status')]],
  [
    'the person refused it',
    [called('Bash', { command: 'rm -r out' }, "The user doesn't want to proceed", true), ran('rm -r out/tmp')],
  ],
  ['another file is written', [called('Write', { file_path: '/code/api/README.md', content: 'Run make.' })]],
])('nothing is kept when %s', (_, records) => {
  expect(notesIn(claudeCode, records.flat())).toEqual([]);
});

test('a secret is redacted, and a long call is cut', () => {
  const call = `deploy --token ghp_${'a1B2'.repeat(9)} ${'--verbose '.repeat(500)}`;
  const [note] = notesIn(claudeCode, [ran(call, `error: ${'too long '.repeat(500)}`), ran(`sudo ${call}`)].flat());
  expect(note).toContain('deploy --token [REDACTED]');
  expect(note.length).toBeLessThan(1200);
});

test('the lines that are added to a memory file are kept', () => {
  const edit = { file_path: '/code/api/CLAUDE.md', old_string: '# Tests', new_string: '# Tests\nSeed first.' };
  expect(notesIn(claudeCode, called('Edit', edit))).toEqual(['Wrote to CLAUDE.md:\nSeed first.']);
});

test.each([
  (status, output) => `Exit code: ${status}\nWall time: 1 seconds\nOutput:\n${output}`,
  (status, output) => `Chunk ID: 1\nProcess exited with code ${status}\nOutput:\n${output}`,
  (status, output) => JSON.stringify({ output, metadata: { exit_code: status } }),
])("Codex's calls are read too, in each form of output: %#", (outputOf) => {
  const call = (id, fields, status, output) =>
    [
      { type: 'function_call', ...fields },
      { type: 'function_call_output', output: outputOf(status, output) },
    ].map((item) => ({ type: 'response_item', payload: { call_id: id, ...item } }));
  const shell = (cmd) => ({ name: 'exec_command', arguments: JSON.stringify({ cmd }) });
  const patch = '*** Begin Patch\n*** Update File: AGENTS.md\n@@\n # Tests\n+Seed first.\n*** End Patch';
  const records = [
    ...call('1', shell('cargo test --lib parser'), 101, 'Compiling\nerror: no library targets'),
    ...call('2', shell('cargo test --bins parser'), 0, 'ok'),
    ...call('3', { type: 'custom_tool_call', name: 'apply_patch', input: patch }, 0, 'Success'),
  ];
  expect(notesIn(codex, records)).toEqual([FIX, 'Wrote to AGENTS.md:\nSeed first.']);
});
