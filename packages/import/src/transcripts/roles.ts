import type { Role } from '@verbatim-memory/core';
import { quote } from '../describe.ts';
import { keyword } from './parts.ts';

const USER = ['user', 'human', 'me', 'you', 'customer', 'prompter'];
const ASSISTANT = ['assistant', 'ai', 'bot', 'chatbot', 'agent', 'model', 'gpt', 'chatgpt', 'claude', 'gemini'];
const NOT_SPEECH = ['system', 'developer', 'tool', 'function', 'observation', 'function_call', 'ipython'];

export function isRoleName(value: unknown): boolean {
  return [USER, ASSISTANT, NOT_SPEECH].some((names) => names.includes(keyword(value) ?? ''));
}

export function isUserRole(value: unknown): boolean {
  return USER.includes(keyword(value) ?? '');
}

/** `undefined` for instructions and tool output, which are not stored. */
export function readRole(value: unknown): Role | undefined {
  const name = keyword(value) ?? '';
  if (USER.includes(name)) return 'user';
  if (ASSISTANT.includes(name)) return 'assistant';
  if (NOT_SPEECH.includes(name)) return undefined;
  throw new Error(
    `${value === undefined ? 'there is no role' : `${quote(value)} is not a role`}; use "user" or "assistant"`,
  );
}
