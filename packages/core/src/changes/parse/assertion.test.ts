import { expect, test } from 'vitest';
import { assertionOf } from './assertion.ts';

const MARKS = { held: '', denied: '!', ended: '~' };

test.each([
  ['We moved from Jest to Vitest', '~jest vitest'],
  ['We relicensed from MIT to MPL', 'relicensed ~mit mpl'],
  ['We use Vitest, not Jest', 'use vitest ~jest'],
  ['I take the bus instead of the train', 'take bus ~train'],
  ['We dropped Black in favour of Ruff', '~black ruff'],
  ["I don't play golf anymore", '~play ~golf'],
  ["I don't play golf but I swim", '!play !golf swim'],
  ['Poetry has been removed', '~poetry'],
  ['Petra left', '~petra'],
  ["I'm not giving up tennis", 'tennis'],
  ['I want to quit smoking', 'smoking'],
  ['My left ear hurts', 'left ear hurts'],
])('"%s" asserts %s', (text, expected) => {
  const { mentions } = assertionOf(text);
  expect(mentions.map(({ stance, text }) => MARKS[stance] + text).join(' ')).toBe(expected);
});

test.each([
  ['These days I cycle', 'speaker'],
  ['My sister lives in Porto', 'person'],
  ['The billing service uses Postgres', 'thing'],
  ['Moved to Porto', 'unsaid'],
])('the subject of "%s" is %s', (text, subject) => {
  expect(assertionOf(text).phrases[0].subject).toBe(subject);
});

test.each([
  ['due on 3 May 2027', 'day month year'],
  ['you may ask Jan', ''],
  ['weekly on Fridays at 9am', 'duration weekday time'],
  ['it expires after an hour', 'duration'],
  ['keep the old one', ''],
  ['see example.com/runs/3101', ''],
])('the values in "%s" are: %s', (text, measures) => {
  const values = assertionOf(text).mentions.flatMap(({ value }) => value?.measure ?? []);
  expect(values.join(' ')).toBe(measures);
});
