import { expect, test } from 'vitest';
import { read } from '../../text/reading.ts';
import { loadWordVectors } from '../../text/word-vectors/word-vectors.ts';
import { intentOf } from './intent.ts';

const vectors = await loadWordVectors();
const categoriesAskedFor = (query) => intentOf(read(query), vectors).categories;

test.each([
  ['Which tools do I use?', ['preference', 'technical']],
  ["what's our tech stack", ['preference', 'technical']],
  ['What package manager does this project use?', ['preference', 'technical']],
  ['What are my preferences?', ['preference']],
  ['How should we design the notification service?', ['decision']],
  ['How should I structure the new billing module?', ['decision']],
  ['What architecture should we use for search?', ['decision']],
  ['Should we use microservices or a monolith?', ['decision']],
  ['What did we decide?', ['decision']],
  ['What is due?', ['temporal']],
  ['What’s coming up next week?', ['temporal']],
  ['Do I have any deadlines?', ['temporal']],
  ['Where did we leave off?', ['project']],
  ["What's still broken?", ['project']],
  ['What do you know about me?', ['personal', 'preference']],
  ['What did I change my mind about?', ['correction']],
])('"%s" asks for %j', (query, categories) => {
  expect(categoriesAskedFor(query)).toEqual(categories);
});

test.each([
  'Fix the indentation on line 47',
  'What tools does a plumber need?',
  'Should we use a loop here?',
  'What is due diligence?',
  'The failure is due to a timeout',
  'What is left of the Berlin Wall?',
  'What is next to the station?',
  'What did Maria decide about her job?',
  'What do I like about Lisbon?',
  'Add a deadlines column to the table',
  'Put a border on the calendar widget',
  '',
])('"%s" asks for none', (query) => {
  expect(categoriesAskedFor(query)).toEqual([]);
});
