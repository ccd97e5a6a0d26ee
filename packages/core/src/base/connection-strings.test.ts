import { expect, test } from 'vitest';
import { isConnectionString, withoutPasswords } from './connection-strings.ts';

test.each([
  ['postgres://ada:p@ss:w@db:5432/memory', 'postgres://ada:***@db:5432/memory'],
  ['postgresql://db/memory?user=ada&password=secret&schema=a', 'postgresql://db/memory?user=ada&password=***&schema=a'],
  ['postgres://ada@db:5432/memory', 'postgres://ada@db:5432/memory'],
  ['postgres://ada:a/b?c#d e@db/memory', 'postgres://ada:***@db/memory'],
  ['postgres://me@corp:secret@db/memory', 'postgres://me@corp:***@db/memory'],
  ['postgres://:secret@db', 'postgres://:***@db'],
  ['postgres://ada:one@db/m?sslpassword=t@o&PASSWORD=x y', 'postgres://ada:***@db/m?sslpassword=***&PASSWORD=***'],
  ['postgres:/ada:secret@db/memory', 'postgres:/ada:***@db/memory'],
  ['ada:secret@db:5432/memory', 'ada:***@db:5432/memory'],
  ['jdbc:postgresql://db/m?password=secret', 'jdbc:postgresql://db/m?password=***'],
  ['DATABASE_URL="postgres://ada:secret@db/m"', 'DATABASE_URL="postgres://ada:***@db/m"'],
  ['host=db password=se;c&ret dbname=m', 'host=db password=*** dbname=m'],
  ["port=5432 password = 'a \\' b=c' sslpassword=two words", 'port=5432 password = *** sslpassword=***'],
  ['Server=db;User Id=ada; Password=two words;Database=m', 'Server=db;User Id=ada; Password=***;Database=m'],
  ['Driver={PostgreSQL};Pwd={a;b};Port=1', 'Driver={PostgreSQL};Pwd=***;Port=1'],
  ['service=memory sslmode=require', 'service=memory sslmode=require'],
])('%s is no path, and is shown as %s', (database, shown) => {
  expect(withoutPasswords(database)).toBe(shown);
  expect(isConnectionString(database)).toBe(true);
});

test.each([
  '/home/ada/memory.db',
  'memory.db',
  ':memory:',
  'my passwords.db',
  'data/year=2026/month=3/memory.db',
  'ada@example.org.db',
  'C:\\Users\\ada@corp\\memory.db',
  'C://data/memory.db',
])('%s is a path, and is shown as it is', (database) => {
  expect(withoutPasswords(database)).toBe(database);
  expect(isConnectionString(database)).toBe(false);
});

test('a file that was named after a connection string can still be opened by its path', () => {
  expect(isConnectionString('./host=db password=secret')).toBe(false);
  expect(isConnectionString('/home/ada/host=db password=secret')).toBe(false);
});

test('a message with a colon and an @ is left whole', () => {
  const message = 'backup.jsonl: this export is too new; upgrade @verbatim-memory/core';
  expect(withoutPasswords(message)).toBe(message);
});
