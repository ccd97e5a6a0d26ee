import { expect, it } from 'vitest';
import { SearchedText } from './searched-text.ts';

it.each([
  ['zurich', 'We moved to ZÜRICH.'],
  ['Café', 'the cafe\u0301 downstairs'],
  ['Berlin', "Berlin's trams"],
  ['Berlin', 'a Berlin-based firm'],
  ['locker code', 'your **locker**\ncode'],
  ['7741', 'PIN:７７４１!'],
  ['ada@example.com', 'Write to <Ada@Example.com>.'],
  ['C++', 'I like c++ a lot'],
  ['東京', '来月東京に行きます'],
  ['art', 'a party, and then art'],
  ['50%', 'about 50% off'],
])('finds %j in %j', (phrase, text) => {
  expect(new SearchedText(phrase).isIn(text)).toBe(true);
});

it.each([
  ['art', 'a party for artists'],
  ['7741', 'order 17741'],
  ['Don', "I don't know"],
  ['locker code', 'the code of the locker'],
  ['locker code', 'my locker. Code review is next'],
  ['a.c', 'abc'],
  ['가', '각'],
])('does not find %j in %j', (phrase, text) => {
  expect(new SearchedText(phrase).isIn(text)).toBe(false);
});
