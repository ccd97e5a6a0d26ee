import { expect, test } from 'vitest';
import { publicDeclarations } from './declarations.ts';

const EXPORTED_VALUE = / value \w+$/;
/** A member of a type that callers fill in, at any depth. */
const OPTION = / type (\w*(Options|Input|Settings|Request|Binding|Context)|Where|Resolution)(\.\w+)+$/;

const MAIN = [
  'core value openMemory',
  'core value fitContext',
  'core type Scope.remember',
  'core type Scope.recall',
  'core type Scope.forget',
  'core/postgres value postgresStore',
  'ai-sdk value memoryMiddleware',
  'langchain/agent value memoryMiddleware',
  'langchain value VerbatimRetriever',
  'semantic value crossEncoder',
  'mcp value serveStdio',
  'import value readPath',
  'import value importFiles',
  'server value createHandler',
];

const declared = publicDeclarations();

test('every public function, class, method and option has a doc comment', () => {
  const needing = declared.filter(({ path, isMethod }) => isMethod || EXPORTED_VALUE.test(path) || OPTION.test(path));
  expect(needing.map(({ path }) => path)).toContain('core type RecallOptions.budget');
  expect(needing.filter(({ comment }) => !comment).map(({ path }) => path)).toEqual([]);
});

test('the main ones have an example', () => {
  const withExample = declared.filter(({ hasExample }) => hasExample).map(({ path }) => path);
  expect(MAIN.filter((path) => !withExample.includes(path))).toEqual([]);
});
