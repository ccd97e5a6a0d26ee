import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openMemory } from '@verbatim-memory/core';
import { expect, test } from 'vitest';
import { scratchFolder } from '../measure/scratch.ts';
import { recorder, replayer } from './recording.ts';

const TURNS = ['Está lloviendo. Tengo un perro que se llama Tango.', 'Al final vino el veterinario a casa.'];

async function statementsWith({ extractorFor }) {
  const memory = openMemory({ database: ':memory:', extractor: extractorFor(0, new Set(TURNS)) });
  const scope = memory.scope({ userId: 'ada' });
  for (const [day, content] of TURNS.entries()) await scope.remember({ role: 'user', content, createdAt: day * 1e8 });
  return (await scope.statements().finally(() => memory.close())).statements;
}

test('a replayed answer names the statement that it meant, though the ids have moved', async () => {
  const [folder, recording] = [scratchFolder(), recorder()];
  await statementsWith(recording);
  recording.save(folder, 1);
  const prompts = [...readFileSync(join(folder, 'prompts-1.txt'), 'utf8').matchAll(/=== PROMPT (\d+)\n(.+)/g)];
  const lines = prompts.map(([, number, prompt]) => {
    const isFirst = JSON.parse(prompt).known.length === 0;
    const statement = isFirst ? { quote: 'Tengo un perro' } : { quote: TURNS[1], replaces: ['k2'] };
    return JSON.stringify({ prompt: Number(number), answer: { statements: [{ ...statement, category: 'personal' }] } });
  });
  writeFileSync(join(folder, 'answers-1.jsonl'), lines.join('\n'));

  const replaying = replayer(folder);
  expect(await statementsWith(replaying)).toMatchObject([
    { quote: 'Tengo un perro', status: 'replaced' },
    { status: 'holds' },
  ]);
  expect(replaying.spent).toMatchObject({ calls: 2, unanswered: 0 });
});
