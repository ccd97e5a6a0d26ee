import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Span } from '../../../../packages/core/src/base/spans.ts';
import { asOneStatement } from '../../../../packages/core/src/text/answers.ts';
import { parseTags, type Tags } from './tags.ts';

export interface Example extends Tags {
  /** The file that it is from. Each had a writer of its own. */
  source: string;
  text: string;
  /** The part that the tags are about, where the rest is chatter or a request. */
  part?: Span;
  /** Of an answer, the two messages that `text` joins. */
  exchange?: [question: string, answer: string];
}

/** The files of the corpus that are not in English. */
export const FOREIGN_SOURCES: ReadonlySet<string> = new Set([
  'spanish-portuguese',
  'german-french',
  'chinese-japanese',
  'rambling-abroad',
  'plain-abroad',
  'asides-abroad',
]);

/** The files that only the turn model is fitted on. Their requests come with an occasion, which is often a fact. */
export const TURN_SOURCES: ReadonlySet<string> = new Set([
  'whole-requests',
  'occasions',
  'round-ups',
  'read-backs',
  'roundabout',
]);

const read = (file: string): string => readFileSync(join(import.meta.dirname, file), 'utf8');

/** One example a line, as SCHEME.md describes. */
export function parseExamples(lines: string, source = ''): Example[] {
  return lines
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [written = '', ...rest] = line.split(' | ');
      const tags = parseTags(written);
      return { ...tags, source, ...(tags.voice === 'answer' ? parseExchange : parseText)(rest.join(' | ')) };
    });
}

function parseText(line: string): Pick<Example, 'text' | 'part'> {
  const marked = line.replaceAll('\\n', '\n');
  const text = marked.replace(/[«»]/g, '');
  return marked.includes('«') ? { text, part: { start: marked.indexOf('«'), end: marked.indexOf('»') - 1 } } : { text };
}

function parseExchange(line: string): Pick<Example, 'text' | 'exchange'> {
  const [question, answer] = line.split(' => ');
  if (question === undefined || answer === undefined) throw new Error(`"${line}" is not a question => an answer.`);
  return { text: asOneStatement(question, answer), exchange: [question, answer] };
}

/** Messages in yet more languages, one a line and with no labels, for the language check. */
export function readForeignLines(): string[] {
  return read('other-languages.txt').split('\n').filter(Boolean);
}

/** Messages that hold several facts and no labels, but are known to be the speaker's own. */
export function readIntroductions(): string[] {
  return read('introductions.txt').split('\n').filter(Boolean);
}

export function readExamples(): Example[] {
  return readdirSync(join(import.meta.dirname, 'corpus'))
    .sort()
    .flatMap((file) => parseExamples(read(join('corpus', file)), basename(file, '.txt')));
}
