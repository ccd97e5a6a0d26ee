// Fits which messages belong in a whole answer, and cross-validates that by person.
// pnpm bench members --data FOLDER [--write] [--cache FILE]
import { parseArgs } from 'node:util';
import { openMemory } from '../../../../packages/core/src/api/memory.ts';
import { chancesIn, leastChanceAmong } from '../../../../packages/core/src/recall/whole/members.ts';
import { FOREIGN_SOURCES, readExamples } from '../classifier/examples.ts';
import { loadDatasets, loadLongMemEval } from '../datasets/load.ts';
import { loadChatSets } from '../datasets/load-chats.ts';
import { loadSmallTalk } from '../datasets/memora.ts';
import { loadLives } from '../datasets/memora-lives.ts';
import { peopleWithPreferences } from '../datasets/people.ts';
import { readStories } from '../harm/stories.ts';
import { figure, percent, table } from '../measure/table.ts';
import { writeWeights } from '../weights/write.ts';
import { type Case, casesOf } from './cases.ts';
import { fitMembers } from './fit.ts';
import {
  fromLives,
  fromOrdinary,
  fromPreferences,
  fromQuestions,
  fromSmallTalk,
  fromStories,
  fromStrangers,
} from './situations.ts';

const FOLDS = 3;
const PEOPLE_WITH_PREFERENCES = 15;

const text = { type: 'string' } as const;
const { values: flags } = parseArgs({ options: { data: text, cache: text, write: { type: 'boolean' } } });
const memory = openMemory({ database: flags.cache ?? ':memory:' });

function validate(cases: readonly Case[]): string {
  const byFold = Array.from({ length: FOLDS }, (_, held) =>
    fitMembers(cases.filter(({ person }) => person % FOLDS !== held)),
  );
  const rows = [...Map.groupBy(cases, ({ dataset, sighting }) => `${dataset}: ${sighting.sort}`)].map(([name, own]) => {
    const sighted = own.flatMap(({ targets }) => targets);
    const shown = own.flatMap(({ sighting, targets, person }) => {
      const chances = chancesIn(sighting, byFold[person % FOLDS] ?? []);
      const least = leastChanceAmong(chances);
      return targets.filter((target, at) => target !== undefined && (chances[at] as number) >= least);
    });
    const right = (targets: Case['targets']): number => targets.filter((target) => target === 1).length;
    const wanted = own.reduce((all, each) => all + each.wanted, 0);
    return [
      name,
      own.length,
      ...[sighted, shown].map((targets) => (wanted > 0 ? percent(right(targets) / wanted) : '')),
      figure(right(shown) / own.length),
      figure((shown.length - right(shown)) / own.length),
    ];
  });
  return table(['Held out', 'Turns', 'Sighted, %', 'Shown, %', 'Right a turn', 'Others a turn'], rows.sort());
}

const sets = loadChatSets(flags.data);
const stories = readStories('scattered-development');
const corpus = readExamples();
const wantingAll = corpus.filter(({ others }) => [...others].some((tag) => tag.startsWith('all-')));
const requestsAbroad = corpus.flatMap(({ source, kind, text }) =>
  FOREIGN_SOURCES.has(source) && kind === 'request' ? text : [],
);
const requests = [...stories.flatMap(({ asks }) => asks.map(({ text }) => text)), ...requestsAbroad];
const idle = loadSmallTalk(flags.data, 'quarterly');
const situations = [
  ...fromLives(loadLives(flags.data, 'quarterly')),
  ...fromStories(stories, idle, readStories('development')),
  ...fromOrdinary(readStories('development'), idle),
  ...fromPreferences(peopleWithPreferences(sets, PEOPLE_WITH_PREFERENCES)),
  ...[...loadDatasets(flags.data), loadLongMemEval(flags.data)].flatMap(fromQuestions),
  ...fromStrangers(sets.projects, requests),
  ...fromSmallTalk(idle, [...requests, ...wantingAll.filter((_, at) => at % 5 === 0).map(({ text }) => text)]),
];
const cases: Case[] = [];
for (const situation of situations) cases.push(...(await casesOf(memory, situation)));
await memory.close();
if (flags.write) {
  const [FIRST_PASS = {}, SECOND_PASS = {}] = fitMembers(cases);
  const imports = "import type { Weights } from '../../base/network.ts';";
  writeWeights('whole/weights', 'members', imports, 'Weights', { FIRST_PASS, SECOND_PASS });
} else console.log(validate(cases));
