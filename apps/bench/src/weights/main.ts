// Fits what a turn wants, the ranking, and how much a turn needs, and cross-validates each by person.
// pnpm bench weights --data FOLDER [--write] [--ablate] [--cache FILE]

import { parseArgs } from 'node:util';
import { openMemory } from '../../../../packages/core/src/api/memory.ts';
import { FITTED_SIGNALS } from '../../../../packages/core/src/recall/signals/all.ts';
import { loadWordVectors } from '../../../../packages/core/src/text/word-vectors/word-vectors.ts';
import { loadDatasets, loadLongMemEval } from '../datasets/load.ts';
import { loadChatSets, loadCodingHistories } from '../datasets/load-chats.ts';
import { table } from '../measure/table.ts';
import { collectCases } from './cases.ts';
import { labelledTurns } from './intent/examples.ts';
import { fitIntent, heldOutIntent, intentTable } from './intent/model.ts';
import { fitNeed, needTables } from './need.ts';
import { RankingFitter } from './ranking.ts';
import { readSelfContainedTurns } from './self-contained.ts';
import {
  addStrangers,
  addUnanswerable,
  asSmallMemories,
  fromCoding,
  fromPreferences,
  fromProjects,
  fromQuestions,
} from './situations.ts';
import { writeWeights } from './write.ts';

const BUDGETS = [500, 2000];

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const { values: flags } = parseArgs({ options: { data: text, cache: text, write: flag, ablate: flag } });
const sets = loadChatSets(flags.data);
const coding = await loadCodingHistories(flags.data);
const longMemEval = loadLongMemEval(flags.data);
const vectors = await loadWordVectors();

const turns = labelledTurns(sets.projects, coding, longMemEval);
const intent = heldOutIntent(turns, vectors);
console.log(intentTable(turns, intent));

const [projects, preferences, long] = [fromProjects(sets), fromPreferences(sets), fromQuestions(longMemEval)];
const small = asSmallMemories([...long, ...preferences]);
addUnanswerable(long, 'Unanswerable');
addUnanswerable(small.slice(0, long.length), 'Unanswerable');
// PrefEval's strangers stay out of the fit, to be measured on.
const theirs = new Set(longMemEval.histories.flatMap(({ messages }) => messages.map(({ content }) => content)));
const inChats = readSelfContainedTurns();
const chatted = new Set(inChats.map(({ text }) => text));
const strangers = turns
  .filter(({ text, label, isOurs }) => (isOurs ? label === 'none' && !chatted.has(text) : theirs.has(text)))
  .map((turn) => ({ ...turn, chat: [] }));
addStrangers(projects, inChats, 'Self-contained chats');
addStrangers(
  projects,
  strangers.filter((_, place) => place % 3 > 0),
  'Strangers',
);
addStrangers(
  small,
  strangers.filter((_, place) => place % 3 === 0),
  'Small memories',
);
const situations = [
  ...loadDatasets(flags.data).flatMap(fromQuestions),
  ...long,
  ...preferences,
  ...projects,
  ...fromCoding(coding),
  ...small,
];

// A cache is only good for the build that made it.
const memory = openMemory({ database: flags.cache ?? ':memory:' });
const recalls = new Map<string, Map<string, string>>();
const withVectors = await fitAll(true);
const withWords = await fitAll(false);
await memory.close();
const headings = [...(recalls.values().next().value?.keys() ?? [])];
console.log(
  table(
    ['Evidence recall held out, %', ...headings],
    [...recalls].map(([name, row]) => [name, ...row.values()]),
  ),
);

if (flags.write) {
  const packed = "import type { PackedModel } from '../../statements/classifier/linear-model.ts';";
  writeWeights('query/intent-weights', 'weights', packed, 'PackedModel', { INTENT_WEIGHTS: fitIntent(turns, vectors) });
  writeWeights('ranking/weights', 'weights', "import type { Weights } from './weights.ts';", 'Weights', {
    WEIGHTS: withVectors.ranking,
    WEIGHTS_FOR_WORDS: withWords.ranking,
  });
  writeWeights('need/weights', 'weights', '', 'Readonly<Record<string, number>>', {
    NEED_WEIGHTS: withVectors.need,
    NEED_WEIGHTS_FOR_WORDS: withWords.need,
  });
}

async function fitAll(wordVectors: boolean): Promise<{ ranking: object; need: object }> {
  const cases = await collectCases(situations, { memory, wordVectors, intent });
  const fitter = new RankingFitter(cases, wordVectors ? [] : ['meaning']);
  recalls.set(wordVectors ? 'All signals' : 'Without word vectors', fitter.crossValidate(BUDGETS));
  if (wordVectors) console.log(needTables(cases));
  for (const group of wordVectors && flags.ablate ? Object.keys(FITTED_SIGNALS) : []) {
    recalls.set(`Without \`${group}\``, new RankingFitter(cases, [group]).crossValidate(BUDGETS));
  }
  return { ranking: fitter.weights(), need: fitNeed(cases) };
}
