import { expect, test } from 'vitest';
import { isSameQuantity, quantitiesIn } from './quantities.ts';
import { wordsOf } from './words.ts';

const quantitiesOf = (text) => quantitiesIn(text, wordsOf(text));

function areSame(...texts) {
  const [a, b] = texts.map(quantitiesOf);
  expect([a.length, b.length]).toEqual([1, 1]);
  return isSameQuantity(a[0], b[0]);
}

test.each([
  ['25', 'twenty five'],
  ['365 days', 'one year'],
  ['12 months', 'for a year'],
  ['30 days', '1 month'],
  ['1024 MiB', '1 GiB'],
  ['90 minutes', '1.5h'],
  ['half an hour', '30 min'],
  ['$1,500', '1500 dollars'],
  ['€5k', '5000 €'],
  ['20%', 'twenty percent'],
  ['9pm', '21:00'],
  ['9:30 am', '9.30am'],
  ['3:00', '3 p.m.'],
  ['noon', '12pm'],
  ['v1.2.3', '1.2.3'],
])('%s is %s', (a, b) => expect(areSame(a, b)).toBe(true));

test.each([
  ['9am', '9pm'],
  ['09:00', '21:00'],
  ['9:15', '9:45'],
  ['2027', '2037'],
  ['$900', '€900'],
  ['59 seconds', '60 seconds'],
  ['5 kg', '5 km'],
  ['-5', '5'],
  ['3.1', '3.10'],
])('%s is not %s', (a, b) => expect(areSame(a, b)).toBe(false));

test('a quantity covers its sign and its unit, and a rate is no length of time', () => {
  const text = 'It costs $40 a month for 2 years, from 9:30 pm.';
  expect(quantitiesOf(text).map(({ start, end }) => text.slice(start, end))).toEqual(['$40', '2 years', '9:30 pm']);
});
