// FTS5 as a script that a hook could run. Its source is plain JavaScript, since stripping types would slow its start.
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runNode } from '../hooks/processes.ts';
import { FTS5_INSERT, FTS5_SEARCH, FTS5_SETUP, fts5Query } from './engines.ts';
import { PEER_HITS } from './store.ts';

const DRIVER = fileURLToPath(import.meta.resolve('better-sqlite3'));
const OPEN = `const [driver, path, setup, sql, input] = process.argv.slice(1);
  const db = new (require(driver))(path).exec(setup);
  const statement = db.prepare(sql);`;
const SEARCH = `console.log(JSON.stringify(statement.all(input, ${PEER_HITS})))`;
const ADD = `const lines = fs.readFileSync(input, 'utf8').split('\\n');
  db.transaction(() => lines.forEach((line) => statement.run(JSON.parse(line).content)))()`;

/** Gives the whole process's time in milliseconds. */
export function searchInNewProcess(path: string, question: string): number {
  return run(path, SEARCH, FTS5_SEARCH, fts5Query(question));
}

/** Adds a file of messages, one a line, and gives the whole process's time in milliseconds. */
export function addInNewProcess(path: string, file: string): number {
  return run(path, ADD, FTS5_INSERT, file);
}

function run(path: string, source: string, sql: string, input: string): number {
  return runNode(['-e', OPEN + source, DRIVER, path, FTS5_SETUP, sql, input], dirname(path), 'UTC').ms;
}
