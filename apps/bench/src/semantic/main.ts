// What the local models add to evidence recall and to its time, beside plain top-k vector search.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Memory, openMemory } from '@verbatim-memory/core';
import { evidenceScorer, mean } from '../datasets/evidence.ts';
import { type Dataset, endOf, type History } from '../datasets/history.ts';
import { loadDatasets } from '../datasets/load.ts';
import { scratchFolder } from '../measure/scratch.ts';
import { figure, percent, table } from '../measure/table.ts';
import { median, time } from '../measure/timing.ts';
import { peerRetriever, type Retriever } from '../peers/retriever.ts';
import { MODEL_FLAGS, MODEL_TIMEOUT_MS, type Models, modelsFor } from './models.ts';
import { topK } from './top-k.ts';

const BUDGET = 2000;
const TIMED_QUESTIONS_PER_HISTORY = 4;
/** Where word matching is weakest. */
const HARD_KINDS = /multi-hop|open-domain/;

const { values } = parseArgs({ options: MODEL_FLAGS });
const datasets = loadDatasets(values.data);
const { live, cached } = modelsFor(values);
const database = join(scratchFolder(), 'memory.db');
const opened: Memory[] = [];

type Contender = (history: History) => Retriever | Promise<Retriever>;

function open(models: Partial<Models>): Memory {
  const memory = openMemory({ database, modelTimeout: MODEL_TIMEOUT_MS, ...models });
  opened.push(memory);
  return memory;
}

function verbatim(models: Partial<Models>): Contender {
  const memory = open(models);
  return (history) => async (question, budget) => {
    const { messages, warnings } = await memory
      .scope({ userId: history.id })
      .recall(question, { budget, now: endOf(history) });
    const failure = warnings.find(({ code }) => code !== 'QUERY_SHORTENED');
    if (failure) throw new Error(failure.message);
    return messages;
  };
}

const VARIANTS: Record<string, (models: Models) => Partial<Models>> = {
  'Verbatim, no model': () => ({}),
  'With the embedder': ({ embedder }) => ({ embedder }),
  ...(values.reranker && { 'With the scorer': ({ scorer }) => ({ scorer }), 'With both': (models) => models }),
};

async function recallsOf({ histories }: Dataset, contender: Contender): Promise<{ kind: string; recall: number }[]> {
  const results: { kind: string; recall: number }[] = [];
  for (const history of histories) {
    const [retrieve, score] = [await contender(history), evidenceScorer(history)];
    for (const question of history.questions) {
      results.push({ kind: question.kind, recall: score(question, await retrieve(question.text, BUDGET)) });
    }
  }
  return results;
}

async function medianTime({ histories }: Dataset, contender: Contender): Promise<number> {
  const times: number[] = [];
  for (const history of histories) {
    const retrieve = await contender(history);
    for (const { text } of history.questions.slice(0, TIMED_QUESTIONS_PER_HISTORY)) {
      times.push(await time(() => retrieve(text, BUDGET)));
    }
  }
  return median(times);
}

const writer = open({ embedder: cached.embedder });
for (const dataset of datasets) {
  for (const { id, messages } of dataset.histories) await writer.scope({ userId: id }).remember(messages);
  const kinds = new Set(dataset.histories.flatMap(({ questions }) => questions.map(({ kind }) => kind)));
  const hard = [...kinds].filter((kind) => HARD_KINDS.test(kind));
  const quality = async (contender: Contender): Promise<string[]> => {
    const results = await recallsOf(dataset, contender);
    const groups = [results, ...hard.map((kind) => results.filter((each) => each.kind === kind))];
    return groups.map((group) => percent(mean(group.map(({ recall }) => recall))));
  };

  const rows = [['Top-k vectors', ...(await quality((history) => peerRetriever(topK(cached.embedder), history))), '']];
  for (const [name, choose] of Object.entries(VARIANTS)) {
    const recalls = await quality(verbatim(choose(cached)));
    rows.push([name, ...recalls, figure(await medianTime(dataset, verbatim(choose(live))))]);
  }
  console.log(table([`${dataset.name} at ${BUDGET} tokens`, 'All, %', ...hard, 'Median ms'], rows));
}
for (const memory of opened) await memory.close();
