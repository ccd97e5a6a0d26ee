import { expect, test } from 'vitest';
import { forgetHeldQuestions, heldQuestion, holdQuestion } from './held-questions.ts';

const hold = (cacheKey, sessionId, content = 'Which one?') =>
  holdQuestion(cacheKey, sessionId, { message: { row: { content, metadata: '' } }, afterSeq: 0 });

test('a question is held for its own scope and chat, until that scope forgets', () => {
  hold('ada', 'chat');
  hold('bo', 'chat', 'Which two?');
  expect(heldQuestion('ada', 'chat').message.row.content).toBe('Which one?');
  expect(heldQuestion('ada', 'other')).toBeUndefined();
  forgetHeldQuestions('ada');
  expect(heldQuestion('ada', 'chat')).toBeUndefined();
  expect(heldQuestion('bo', 'chat').message.row.content).toBe('Which two?');
});

test.each([
  ['many', 1001, 'Which one?'],
  ['long', 20, '?'.repeat(300_000)],
])('the oldest go when the questions are too %s', (scope, count, content) => {
  for (let chat = 0; chat < count; chat++) hold(scope, `${chat}`, content);
  expect(heldQuestion(scope, '0')).toBeUndefined();
  expect(heldQuestion(scope, `${count - 1}`)).toBeDefined();
});
