import { readFileSync } from 'node:fs';
import { emitText } from '../../../../packages/core/src/brief/judge.ts';
import type { PackedModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';
import { type Example, readExamples } from '../classifier/examples.ts';
import { type CodingHistory, labelCoding } from '../classifier/real-text.ts';
import { type Fitting, fit, instanceOf } from '../classifier/regression.ts';
import { worthOf } from '../classifier/targets.ts';

/** Whether it stands, says how to build, and travels, where that is known. */
type Targets = [stands: number | undefined, builds: number | undefined, travels: number | undefined];

export interface Judged {
  source: string;
  text: string;
  targets: Targets;
}

const FITTING: Fitting = {
  outputs: 3,
  judgements: 3,
  epochs: 30,
  minCount: 4,
  dropout: 0,
  rate: 0.06,
  decay: 0,
  boosts: [1.5, 6, 1],
  smallestWeight: 0.04,
};
/** Real sentences have no label for building, and few of them are about it. */
const REAL_WEIGHTS = [1, 0.1, 0];

const TARGETS: Record<string, Targets> = {
  personal: [1, 0, 1],
  own: [1, 0, 0],
  build: [1, 1, 0],
  passing: [0, 0, undefined],
};
/** Of the classifier's examples, those that are about the speaker, and those that are about some system of theirs. */
const OF_PERSON = new Set(['name', 'instruction', 'safety', 'circumstance', 'taste', 'aversion']);
const BORROWED_FROM = new Set(['basics', 'personal', 'work', 'development']);

const TIES = ['in this', 'for this', 'in our', 'on this', 'in the'];
const PROJECT_WORDS = 'repo repository project codebase monorepo app service package library site team'.split(' ');

function writtenExamples(): Judged[] {
  const sections = readFileSync(new URL('examples.txt', import.meta.url), 'utf8').split(/^# (?=\w+:)/m);
  return sections.slice(1).flatMap((section) => {
    const [heading = '', ...lines] = section.trim().split('\n');
    const targets = TARGETS[heading.split(':')[0] as string] as Targets;
    return lines.map((text) => ({ source: 'written', text, targets }));
  });
}

/** Whether these stand is left to the classifier. Taught it too, the judge does worse on real people's words. */
function asCodeTalk(example: Example): Judged | [] {
  const { source, text, others } = example;
  if (!source.startsWith('code-')) return [];
  const travels = worthOf(example)[1] >= 0.5 ? Number(others.has('anywhere')) : undefined;
  return { source: 'code', text, targets: [undefined, Number(others.has('builds')), travels] };
}

export function judgedIn(histories: readonly CodingHistory[]): Judged[] {
  const real = labelCoding(histories).flatMap(({ source, text, sentences }) =>
    sentences.map(({ start, end, tags }): Judged => {
      const stands = typeof tags !== 'string' && worthOf(tags)[1] >= 0.5;
      return { source, text: text.slice(start, end), targets: [Number(stands), 0, undefined] };
    }),
  );
  const corpus = readExamples();
  const borrowed = corpus.flatMap(({ source, text, part, kind, voice, categories }): Judged | [] => {
    const isOfPerson = OF_PERSON.has(kind);
    if (!BORROWED_FROM.has(source) || voice !== 'user' || !(isOfPerson || categories.includes('technical'))) return [];
    return {
      source: 'corpus',
      text: text.slice(part?.start, part?.end),
      targets: [isOfPerson ? undefined : 1, isOfPerson ? 0 : undefined, Number(isOfPerson)],
    };
  });
  return [...real, ...writtenExamples(), ...borrowed, ...corpus.flatMap(asCodeTalk)];
}

/** Any rule becomes a project's own when it is said of that project. */
function tiedToProject(examples: readonly Judged[]): Judged[] {
  const rules = examples.filter(({ source, targets }) => source === 'written' && targets[2] === 1);
  return rules.flatMap(({ text }, at) =>
    [0, 1, 2].map((turn): Judged => {
      const place = `${TIES[(at + turn) % TIES.length]} ${PROJECT_WORDS[(3 * at + turn) % PROJECT_WORDS.length]}`;
      const tied = [`${place}, ${text}`, `${text} ${place}`, at % 2 ? `${text} here` : `we ${text}`][turn] as string;
      return { source: 'tied', text: tied, targets: [undefined, undefined, 0] };
    }),
  );
}

export function fitBriefJudge(examples: readonly Judged[]): PackedModel {
  const bags = [...examples, ...tiedToProject(examples)].map(({ source, text, targets }) => ({
    instances: [instanceOf((emit) => emitText(text, emit))],
    targets,
    classes: [],
    weights:
      { code: [0, 0.5, 0.5], written: [targets[0] ? 1 : 3, 1, 1], tied: [0, 0, 0.7], corpus: [0.15, 0.3, 0.5] }[
        source
      ] ?? REAL_WEIGHTS,
  }));
  return fit(bags, FITTING);
}
