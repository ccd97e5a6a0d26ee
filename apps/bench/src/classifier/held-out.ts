import { DAY_MS } from '../../../../packages/core/src/base/calendar.ts';

import { admit } from '../../../../packages/core/src/block/door.ts';
import type { RecallRequest } from '../../../../packages/core/src/block/request.ts';
import { composeBrief } from '../../../../packages/core/src/brief/brief.ts';
import { replaceJudge } from '../../../../packages/core/src/brief/judge.ts';
import { createClassifier } from '../../../../packages/core/src/statements/classifier/classify.ts';
import { LinearModel, type PackedModel } from '../../../../packages/core/src/statements/classifier/linear-model.ts';

import { sentencesOf } from '../../../../packages/core/src/text/sentences.ts';
import { fitBriefJudge, judgedIn } from '../brief/judge-model.ts';
import { type Analyse, loadAnalyse } from '../datasets/analysed.ts';
import { table } from '../measure/table.ts';
import type { Example } from './examples.ts';
import { findingsIn, rowsOf } from './findings.ts';
import {
  asIfPasted,
  type CodingHistory,
  digestOf,
  type LabelledMessage,
  labelCoding,
  readLabels,
} from './real-text.ts';
import { bagsMadeUpFrom, bagsOfExample, bagsOfMessage, fitStatementModel } from './statement-model.ts';
import { parseTags, type Tags } from './tags.ts';
import { worthOf } from './targets.ts';
import { judge, shareOf, summarise } from './validation.ts';

interface Data {
  examples: readonly Example[];
  histories: readonly CodingHistory[];
  /** The public sets that are not about code. */
  typed: readonly LabelledMessage[];
  vectors: ReadonlyMap<string, Float32Array>;
}

/** Each fit leaves out one coding history and one of these groups. `development` was written apart from all else. */
const LEFT_OUT: Record<string, string[]> = {
  'Typed by real people': ['goemotions', 'meqsum', 'clinc'],
  'Generated chats': ['memora', 'everyday'],
  'Other writers, in English': ['rambling', 'second-look', 'development'],
  'Another writer, in other languages': ['rambling-abroad'],
};

/** Hits and misses, by the name of their column. */
type Tally = Record<string, boolean[]>;

/** The default of the session-start hook, less what the last chat may take. */
const BRIEF_BUDGET = 1320;
const CODING_LABELS = readLabels('coding');

const lasts = (tags: Tags): boolean => worthOf(tags)[1] > 0.5;

/** Fits once for each coding history, without it and without some whole sources, and tests on those. */
export async function validateBySource({ examples, histories, typed, vectors }: Data): Promise<string> {
  const real = [...labelCoding(histories), ...asIfPasted(histories), ...typed];
  const prepared = [
    ...examples.map((example) => ({ source: example.source, bags: bagsOfExample(example) })),
    ...real.map((message) => ({ source: message.source, bags: bagsOfMessage(message) })),
  ];
  const judged = judgedIn(histories);
  const [coding, tables]: [Tally[], string[]] = [[], []];
  for (const [fold, [title, sources]] of Object.entries(LEFT_OUT).entries()) {
    const history = histories[fold] as CodingHistory;
    const rest = prepared.flatMap(({ source, bags }) =>
      source === history.person || sources.includes(source) ? [] : bags,
    );
    const madeUp = bagsMadeUpFrom(examples.filter(({ source }) => !sources.includes(source)));
    const model = fitStatementModel([...rest, ...madeUp], vectors);
    const classify = createClassifier(new LinearModel(model));
    replaceJudge(new LinearModel(fitBriefJudge(judged.filter(({ source }) => source !== history.person))));
    coding.push({ ...judgeBrief(history, await loadAnalyse(classify)), ...judgeGate(history, model) });
    const held = [...examples, ...typed].filter(({ source }) => sources.includes(source));
    const findings = held.flatMap((each) => findingsIn(each, classify));
    tables.push(
      table([`${title}, ${findings.length} left out`, 'Labelled', 'Found, %', 'False alarms, %'], rowsOf(findings)),
    );
    if (!sources.includes('development')) continue;
    const outcomes = judge(
      model,
      examples.filter(({ source }) => source === 'development'),
    );
    const columns = ['Left out', 'Facts kept, %', 'Noise dropped, %', 'First category right, %'];
    tables.push(table(columns, [['Development set', ...summarise(outcomes).slice(1)]]));
  }
  const named = histories.map(({ person }, fold): [string, Tally[]] => [person, coding.slice(fold, fold + 1)]);
  return [tableOf('Coding history, left out', [...named, ['All', coding]]), ...tables].join('\n');
}

function tableOf(title: string, rows: readonly [name: string, tallies: Tally[]][]): string {
  const columns = Object.keys(rows[0]?.[1][0] ?? {});
  const cell = (hits: boolean[]): string => `${shareOf(hits)} of ${hits.length}`;
  return table(
    [title, ...columns.map((column) => `${column}, %`)],
    rows.map(([name, tallies]) => [
      name,
      ...columns.map((column) => cell(tallies.flatMap((tally) => tally[column] ?? []))),
    ]),
  );
}

const promptsOf = ({ messages }: CodingHistory): CodingHistory['messages'] =>
  messages.filter(({ role }) => role === 'user');

/** The labelled sentences of a text. */
function labelledIn(text: string): { sentence: string; tags: Tags }[] {
  return sentencesOf(text).flatMap(({ start, end }) => {
    const sentence = text.slice(start, end);
    const tags = CODING_LABELS.get(digestOf(sentence));
    return tags && worthOf(tags)[1] >= 0.5 ? { sentence, tags } : [];
  });
}

/** The brief for the person's main project. An entry is an unbroken stretch of one message. */
function judgeBrief(history: CodingHistory, analyse: Analyse): Tally {
  const rows = promptsOf(history).map(
    ({ id, content, createdAt, sessionId = '', project = '' }, seq) =>
      analyse({ seq, id, content, sessionId, project, createdAt: createdAt.getTime() }).row,
  );
  const [main] = [...Map.groupBy(rows, ({ project }) => project)].sort((a, b) => b[1].length - a[1].length);
  const now = (rows.at(-1)?.createdAt ?? 0) + DAY_MS;
  const request = { budget: BRIEF_BUDGET, now, timeZone: 'UTC', project: main?.[0], exclude: [] as readonly string[] };
  const material = { ...admit(rows, [], { purpose: 'brief' }, now), lastChat: [], reports: [] };
  const { messages } = composeBrief(material, request as RecallRequest);

  const entries = messages.flatMap(({ excerpt }) => excerpt.split('…').map((entry) => entry.trim())).filter(Boolean);
  const labelled = rows.flatMap(({ content }) => labelledIn(content));
  const shares = (entry: string, sentence: string): boolean => entry.includes(sentence) || sentence.includes(entry);
  const lasting = new Set(labelled.filter(({ tags }) => lasts(tags)).map(({ sentence }) => sentence));
  return {
    'Entries useful': entries.map((entry) => labelled.some(({ sentence }) => shares(entry, sentence))),
    'What lasts, briefed': [...lasting].map((sentence) => entries.some((entry) => shares(entry, sentence))),
  };
}

/** By salience alone: each prompt is judged as if it were new. */
function judgeGate(history: CodingHistory, model: PackedModel): Tally {
  const prompts = promptsOf(history).map(
    ({ content }): Example => ({ ...parseTags('request'), source: '', text: content }),
  );
  const outcomes = judge(model, prompts).map(({ example, isKept }) => ({ isKept, labelled: labelledIn(example.text) }));
  return {
    'Gate keeps': outcomes
      .filter(({ labelled }) => labelled.some(({ tags }) => lasts(tags)))
      .map(({ isKept }) => isKept),
    'Gate drops': outcomes.filter(({ labelled }) => labelled.length === 0).map(({ isKept }) => !isKept),
  };
}
