import { expect, test } from 'vitest';
import { readBeam } from './beam.ts';
import { evidenceScorer } from './evidence.ts';
import { endOf } from './history.ts';
import { readLocomo } from './locomo.ts';
import { readLongMemEval } from './longmemeval.ts';

test('reads LoCoMo turns with their times and captions, and mends its citations', () => {
  const { messages, questions } = readLocomo({
    sample_id: 'one',
    conversation: {
      session_1_date_time: '12:05 am on 8 May, 2023',
      session_1: [
        { dia_id: 'D1:1', speaker: 'Ada', text: 'Look!', blip_caption: 'a kite' },
        { dia_id: 'D1:2', speaker: 'Bo', text: 'Nice.' },
      ],
    },
    qa: [
      { question: 'What flew?', category: 4, evidence: ['D:1:01; D1:2', 'D9:9'] },
      { question: 'No answer', category: 5, evidence: ['D1:1'] },
      { question: 'No evidence', category: 1, evidence: [] },
    ],
  });
  expect(messages[0]).toMatchObject({ content: 'Look! [photo: a kite]', createdAt: Date.UTC(2023, 4, 8, 0, 5) });
  expect(questions).toEqual([{ text: 'What flew?', kind: 'single-hop', evidence: ['D1:1', 'D1:2'] }]);
});

test('reads BEAM chats in order of time, with nested citations', () => {
  const { messages, questions } = readBeam(
    'one',
    [
      { turns: [[{ id: 0, role: 'user', content: 'Hello ->-> 1,1', time_anchor: 'March-15-2024' }]] },
      { turns: [[{ id: 1, role: 'assistant', content: 'Hi' }]] },
    ],
    { knowledge_update: [{ question: 'Who?', source_chat_ids: { first: [0], second: [[1]] } }] },
  );
  expect(messages.map(({ content, createdAt }) => [content, createdAt])).toEqual([
    ['Hello', Date.UTC(2024, 2, 15, 9)],
    ['Hi', Date.UTC(2024, 2, 16, 9)],
  ]);
  expect(questions).toEqual([{ text: 'Who?', kind: 'knowledge update', evidence: ['m0', 'm1'] }]);
});

test('credits a long message in full from 400 characters, and in part below that', () => {
  const message = (id, content) => ({ id, content, role: 'user', createdAt: 0, sessionId: 's' });
  const score = evidenceScorer({ messages: [message('short', 'Yes.'), message('long', 'x'.repeat(2000))] });
  const question = { evidence: ['short', 'long'] };
  expect(score(question, [{ id: 'short', excerpt: 'Yes.' }])).toBe(0.5);
  expect(score(question, [{ id: 'long', excerpt: 'x'.repeat(400) }])).toBe(0.5);
  expect(score(question, [{ id: 'long', excerpt: 'x'.repeat(100) }])).toBe(0.125);
});

test('reads a LongMemEval history in order of time, asked on its own date', () => {
  const sample = {
    question_id: 'one',
    question_type: 'single-session-user',
    question: 'What flew?',
    question_date: '2023/06/01 (Thu) 10:00',
    haystack_dates: ['2023/05/20 (Sat) 02:21', '2023/05/19 (Fri) 09:00'],
    haystack_sessions: [[{ role: 'user', content: 'A kite.', has_answer: true }], [{ role: 'user', content: 'Hi' }]],
  };
  const history = readLongMemEval(sample);
  expect(history.messages.map(({ content }) => content)).toEqual(['Hi', 'A kite.']);
  expect(history.questions[0].evidence).toEqual([history.messages[1].id]);
  expect(endOf(history)).toBe(Date.UTC(2023, 5, 1, 10));
  expect(readLongMemEval({ ...sample, question_id: 'one_abs' }).questions).toEqual([]);
});
