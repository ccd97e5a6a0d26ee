// Evidence recall beside the peers, and what `strict` costs and saves: node main.ts --data FOLDER [--people N]
import { parseArgs } from 'node:util';
import { openMemory } from '@verbatim-memory/core';
import { evidenceScorer, mean } from '../datasets/evidence.ts';
import { type Dataset, endOf, type History } from '../datasets/history.ts';
import { loadDatasets, loadLongMemEval } from '../datasets/load.ts';
import { readPeopleFlag } from '../datasets/people-flag.ts';
import { percent, table } from '../measure/table.ts';
import { PEERS } from '../peers/engines.ts';
import { peerRetriever, type Retriever } from '../peers/retriever.ts';
import { UNRELATED_PROMPTS } from './unrelated-prompts.ts';

const BUDGETS = [500, 1000, 2000, 4000];
const DEFAULT_BUDGET = 2000;

type Contender = (history: History) => Retriever | Promise<Retriever>;

interface Result {
  kind: string;
  budget: number;
  recall: number;
}

const { values } = parseArgs({ options: { data: { type: 'string' }, people: { type: 'string' } } });
const datasets = [...loadDatasets(values.data), loadLongMemEval(values.data)]
  .map(({ name, histories }) => ({ name, histories: histories.slice(0, readPeopleFlag(values.people)) }))
  .filter(({ histories }) => histories.length > 0);
const memory = openMemory({ database: ':memory:' });

function verbatim(history: History, strict: boolean): Retriever {
  const scope = memory.scope({ userId: history.id });
  return async (question, budget) => (await scope.recall(question, { budget, strict, now: endOf(history) })).messages;
}

const CONTENDERS: [name: string, contender: Contender][] = [
  ...Object.entries(PEERS).map(([name, engine]): [string, Contender] => [
    name,
    (past) => peerRetriever(engine(), past),
  ]),
  ['Verbatim', (history) => verbatim(history, false)],
  ['Verbatim, `strict`', (history) => verbatim(history, true)],
];

for (const dataset of datasets) {
  for (const { id, messages } of dataset.histories) await memory.scope({ userId: id }).remember(messages);
  const results = new Map<string, Result[]>();
  for (const [name, contender] of CONTENDERS) results.set(name, await measure(dataset, contender));
  console.log(byBudget(dataset, results));
  console.log(byKind(dataset, results));
  console.log(await silence(dataset));
}
await memory.close();

async function measure({ histories }: Dataset, contender: Contender): Promise<Result[]> {
  const results: Result[] = [];
  for (const history of histories) {
    const retrieve = await contender(history);
    const score = evidenceScorer(history);
    for (const question of history.questions) {
      for (const budget of BUDGETS) {
        results.push({ kind: question.kind, budget, recall: score(question, await retrieve(question.text, budget)) });
      }
    }
  }
  return results;
}

function average(results: readonly Result[], budget: number, kind?: string): string {
  const chosen = results.filter((each) => each.budget === budget && (kind === undefined || each.kind === kind));
  return percent(mean(chosen.map((each) => each.recall)));
}

function byBudget({ name }: Dataset, results: ReadonlyMap<string, Result[]>): string {
  const rows = [...results].map(([contender, own]) => [contender, ...BUDGETS.map((budget) => average(own, budget))]);
  return table([`${name}, evidence recall %`, ...BUDGETS.map((budget) => `${budget} tokens`)], rows);
}

function byKind({ name, histories }: Dataset, results: ReadonlyMap<string, Result[]>): string {
  const questions = histories.flatMap((history) => history.questions);
  const rows = [...Map.groupBy(questions, (question) => question.kind)].map(([kind, own]) => [
    kind,
    own.length,
    ...[...results.values()].map((each) => average(each, DEFAULT_BUDGET, kind)),
  ]);
  return table([`${name} at ${DEFAULT_BUDGET} tokens`, 'Questions', ...results.keys()], rows);
}

async function silence({ name, histories }: Dataset): Promise<string> {
  const questionsOf = (place: number): string[] =>
    histories[place % histories.length]?.questions.map((question) => question.text) ?? [];
  const sets: [label: string, promptsFor: (place: number) => readonly string[]][] = [
    ["The conversation's own questions", questionsOf],
    // Half the list away, because BEAM's neighbouring chats share a subject.
    ["Another conversation's questions", (place) => questionsOf(place + Math.ceil(histories.length / 2))],
    ['Unrelated prompts', () => UNRELATED_PROMPTS],
  ];
  const rows: string[][] = [];
  for (const [label, promptsFor] of sets) {
    const silent: number[] = [];
    for (const [place, history] of histories.entries()) {
      const retrieve = verbatim(history, true);
      for (const prompt of promptsFor(place))
        silent.push(Number((await retrieve(prompt, DEFAULT_BUDGET)).length === 0));
    }
    rows.push([label, percent(mean(silent))]);
  }
  return table([`${name}, \`strict\``, 'Silent, %'], rows);
}
