import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isCategory } from '../../../../packages/core/src/base/categories.ts';
import type { Span } from '../../../../packages/core/src/base/spans.ts';
import type { Category } from '../../../../packages/core/src/base/types/messages.ts';
import type { Voice } from '../../../../packages/core/src/statements/classifier/features.ts';
import { asOneStatement } from '../../../../packages/core/src/text/answers.ts';
import { isKind, type Kind } from './kinds.ts';

export interface Example {
  voice: Voice;
  text: string;
  /** Any of these is right as the first category. Empty for noise. */
  categories: Category[];
  /** What sort of lasting thing it says, where its categories do not tell. */
  kind?: Kind;
  /** The part that holds the fact, where the rest is noise. */
  fact?: Span;
}

const read = (file: string): string => readFileSync(join(import.meta.dirname, file), 'utf8');
const linesOf = (file: string): string[] => read(file).split('\n').filter(Boolean);

/**
 * One example a line, under a heading such as `# user temporal project`, `# user personal (name)` or `# assistant noise`. `«` and `»` mark the
 * fact within a longer message, and `\n` is a line break. Under the voice `answer`, a line is `question => answer`.
 */
export function parseExamples(source: string): Example[] {
  const examples: Example[] = [];
  let heading: Heading | undefined;
  for (const line of source.split('\n').filter(Boolean)) {
    if (line.startsWith('# ')) heading = parseHeading(line);
    else if (heading === undefined) throw new Error(`No heading comes before "${line}".`);
    else examples.push({ ...heading, ...(heading.voice === 'answer' ? parseExchange(line) : parseLine(line)) });
  }
  return examples;
}

type Heading = Pick<Example, 'voice' | 'categories' | 'kind'>;

function parseHeading(line: string): Heading {
  const [words = '', kind] = line.split(/ \(|\)/);
  if (kind !== undefined && !isKind(kind)) throw new Error(`"${line}" names an unknown kind.`);
  const [, voice, ...labels] = words.split(' ');
  const isVoice = voice === 'user' || voice === 'assistant' || voice === 'answer';
  if (!isVoice || labels.length === 0 || !labels.every((label) => label === 'noise' || isCategory(label))) {
    throw new Error(`"${line}" is not a voice followed by "noise" or by categories.`);
  }
  return { voice, categories: labels.filter(isCategory), ...(kind && { kind }) };
}

function parseLine(line: string): Pick<Example, 'text' | 'fact'> {
  const marked = line.replaceAll('\\n', '\n');
  const text = marked.replace(/[«»]/g, '');
  return marked.includes('«') ? { text, fact: { start: marked.indexOf('«'), end: marked.indexOf('»') - 1 } } : { text };
}

function parseExchange(line: string): Pick<Example, 'text'> {
  const [question, answer] = line.split(' => ');
  if (question === undefined || answer === undefined) throw new Error(`"${line}" is not a question => an answer.`);
  return { text: asOneStatement(question, answer) };
}

/** Messages in other languages, one a line. */
export function readForeignLines(): string[] {
  return linesOf('other-languages.txt');
}

export function readExamples(): Example[] {
  return readdirSync(join(import.meta.dirname, 'examples'))
    .sort()
    .flatMap((file) => parseExamples(read(join('examples', file))));
}

/** Written apart from the examples, and so a fair test of a model that is fitted on the examples alone. */
export function readDevelopmentSet(): Example[] {
  return linesOf('development.jsonl').map((line) => {
    const { text, role, categories } = JSON.parse(line) as { text: string; role: Voice; categories: Category[] };
    return { voice: role, text, categories };
  });
}

/** Written with the development set in view, so a model that is fitted on these cannot be tested on that. */
export function readFollowUps(): Example[] {
  return parseExamples(read('follow-ups.txt'));
}
