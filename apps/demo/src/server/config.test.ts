import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { modelChoice, openedMemory, port } from './config.ts';

const keys = { ANTHROPIC_API_KEY: 'a', OPENAI_API_KEY: 'o' };

test.each([
  [{ ANTHROPIC_API_KEY: '' }, undefined],
  [{ OPENAI_API_KEY: 'o' }, 'openai'],
  [keys, 'anthropic'],
  [{ ...keys, DEMO_MODEL_URL: 'http://127.0.0.1:8080/v1', DEMO_MODEL: 'small' }, 'compatible'],
  [{ ...keys, DEMO_MODEL: 'none' }, undefined],
])('%o chooses %s', (env, provider) => {
  expect(modelChoice(env)?.provider).toBe(provider);
});

test('a setting that cannot work is named', () => {
  expect(() => modelChoice({ DEMO_MODEL_URL: 'http://127.0.0.1:8080/v1' })).toThrow('set DEMO_MODEL');
  expect(() => modelChoice({ DEMO_MODEL_URL: 'localhost:8080', DEMO_MODEL: 'small' })).toThrow('http or https URL');
  expect(() => modelChoice({ DEMO_MODEL: 'small' })).toThrow('set DEMO_MODEL_URL');
  expect(() => port({ PORT: 'web' })).toThrow('PORT');
  expect(port({})).toBe(3000);
});

test("an existing memory is opened only when DEMO_DB names it, and then as the command's user", () => {
  expect(openedMemory({ VERBATIM_DB: '/srv/memory.db' })).toBeUndefined();
  const database = join(homedir(), '.verbatim', 'memory.db');
  expect(openedMemory({ DEMO_DB: '~/.verbatim/memory.db' })).toEqual({ database, userId: 'default' });
  expect(openedMemory({ DEMO_DB: 'postgres://db/memory' })?.database).toBe('postgres://db/memory');
  expect(() => openedMemory({ DEMO_USER: 'ada' })).toThrow('need DEMO_DB');
});
