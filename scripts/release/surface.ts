// All that a user of a built clone can depend on by name, one line for each.
import { execFileSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { declarationsOf } from './declarations.ts';

export const RELEASED_SURFACE: URL = new URL('./fixtures/surface.txt', import.meta.url);

/** `named` is as for `declarationsOf`. */
export async function surfaceOf(clone: string, named?: ReadonlySet<string>): Promise<string[]> {
  const command = join(clone, 'packages/cli/dist/bin.js');
  const lines = [
    ...declarationsOf(clone, named).map(({ path }) => path),
    ...commandLines(command),
    ...(await toolLines(command)),
    ...routeLines(join(clone, 'apps/demo/src/app')),
  ];
  return [...new Set(lines)].sort();
}

/** The released lines that no longer hold. What was required may have become optional. */
export function missingFrom(current: readonly string[], released: readonly string[]): string[] {
  const present = new Set(current);
  return released.filter((line) => !present.has(line) && !present.has(`${line}?`));
}

/** The first column of one section of a command's help. */
function helpTerms(help: string, heading: string): string[] {
  const section = help.split('\n\n').find((text) => text.startsWith(`${heading}:`)) ?? '';
  return [...section.matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm)].map(([, term = '']) => term);
}

function commandLines(command: string, words: string[] = []): string[] {
  const help = execFileSync(process.execPath, [command, ...words, '--help'], { encoding: 'utf8' });
  const name = ['command', 'verbatim', ...words].join(' ');
  // What a flag's value is called in the help is no part of the promise.
  const flags = helpTerms(help, 'Options').flatMap((term) => term.replace(/<.*>/, '<value>').split(', '));
  const [usage = ''] = help.split('\n');
  const places = (usage.match(/[<[](?!options|command)\S+/g) ?? []).map((_, place) => `(${place})`);
  const subcommands = helpTerms(help, 'Commands').map((term) => term.split(' ')[0] ?? '');
  return [
    name,
    ...[...flags, ...places].map((term) => `${name} ${term}`),
    ...subcommands.flatMap((word) => (word === 'help' ? [] : commandLines(command, [...words, word]))),
  ];
}

async function toolLines(command: string): Promise<string[]> {
  const client = new Client({ name: 'surface', version: '0' });
  const args = [command, '--db', ':memory:', 'mcp'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  const { tools } = await client.listTools().finally(() => client.close());
  return tools.flatMap(({ name, inputSchema: { properties = {}, required = [] } }) => [
    `tool ${name}`,
    ...Object.entries(properties).flatMap(([input, schema]) => {
      const { type, enum: choices = [] } = schema as { type: string; enum?: string[] };
      const path = `tool ${name}.${input}`;
      const typed = `${path}: ${type}${required.includes(input) ? '' : '?'}`;
      return [typed, ...choices.map((choice) => `${path} = ${choice}`)];
    }),
  ]);
}

function routeLines(app: string): string[] {
  const urlOf = (file: string): string => dirname(join(sep, file)).replaceAll(sep, '/');
  const pages = globSync('**/page.tsx', { cwd: app }).map((file) => `route GET ${urlOf(file)}`);
  const handlers = globSync('**/route.ts', { cwd: app }).flatMap((file) => {
    const source = readFileSync(join(app, file), 'utf8');
    const methods = source.matchAll(/^export (?:const|(?:async )?function) ([A-Z]+)\b/gm);
    return [...methods].map(([, method]) => `route ${method} ${urlOf(file)}`);
  });
  return [...pages, ...handlers];
}
