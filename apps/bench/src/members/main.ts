// Fits which messages belong in a whole answer, and cross-validates that by person.
// pnpm bench members --data FOLDER [--write] [--cache FILE]
import { parseArgs } from 'node:util';
import { openMemory } from '../../../../packages/core/src/api/memory.ts';
import { contextOf } from '../../../../packages/core/src/api/options/context-of.ts';
import { findCandidates } from '../../../../packages/core/src/recall/candidates/find.ts';
import { parseQuery } from '../../../../packages/core/src/recall/query/query.ts';
import type { Weights } from '../../../../packages/core/src/recall/ranking/weights.ts';
import { chanceOfMember, sight, WORTH_SHOWING } from '../../../../packages/core/src/recall/whole/members.ts';
import { SORTS, type Sort } from '../../../../packages/core/src/statements/classifier/kinds.ts';
import { wantsOf } from '../../../../packages/core/src/statements/classifier/turn.ts';
import type { HistoryMessage } from '../datasets/history.ts';
import { loadChatSets } from '../datasets/load-chats.ts';
import { loadSmallTalk } from '../datasets/memora.ts';
import { loadLives } from '../datasets/memora-lives.ts';
import { peopleWithPreferences } from '../datasets/people.ts';
import { readStories } from '../harm/stories.ts';
import { figure, percent, table } from '../measure/table.ts';
import { fitSoftmax } from '../weights/softmax.ts';
import { writeWeights } from '../weights/write.ts';
import { fromLives, fromPreferences, fromStories, fromStrangers, type MemberSituation } from './situations.ts';

const FOLDS = 5;
const PENALTY = 1;
/** Under 1, it makes what one sort adds dearer than the weight that all share. */
const OWN_SHARE = 0.6;
const PEOPLE_WITH_PREFERENCES = 15;
/** How much a message of each counts, and of how many one is taken: each of Memora's questions has hundreds. */
const SAMPLING: Record<string, { weight: number; step: number }> = {
  Memora: { weight: 0.6, step: 17 },
  Stories: { weight: 1, step: 1 },
  'Stories, crowded': { weight: 0.5, step: 3 },
  PrefEval: { weight: 2, step: 5 },
  Strangers: { weight: 2, step: 7 },
};
/** Every third turn is also put without the word vectors, as one in another language is. */
const WITHOUT_VECTORS = 3;

/** One turn, with the messages that were sighted for one sort. */
interface Case {
  dataset: string;
  fold: number;
  sort: Sort;
  rows: { features: Record<string, number>; target: number }[];
  /** How many belong, sighted or not. */
  wanted: number;
}

const text = { type: 'string' } as const;
const { values: flags } = parseArgs({ options: { data: text, cache: text, write: { type: 'boolean' } } });
const memory = openMemory({ database: flags.cache ?? ':memory:' });

async function casesOf({ dataset, person, messages, asks }: MemberSituation): Promise<Case[]> {
  const scope = memory.scope({ userId: `${dataset} ${person}` });
  if ((await scope.count()) === 0)
    for (let at = 0; at < messages.length; at += 5000) await scope.remember(messages.slice(at, at + 5000));
  const cases: Case[] = [];
  for (const [place, { text, now, sort: meant, belongs }] of asks.entries()) {
    const known = messages.findLastIndex(({ createdAt }) => createdAt < now) + 1;
    const allows = (seq: number): boolean => seq <= known;
    const wanted = messages.slice(0, known).filter((each) => each.role === 'user' && belongs(each) === 1).length;
    for (const wordVectors of (place + person) % WITHOUT_VECTORS === 0 ? [true, false] : [true]) {
      // A turn that would be passed over still shows which messages belong.
      const wants = wantsOf({ content: text });
      if (meant) wants[meant] = Math.max(wants[meant], 0);
      const query = await parseQuery(text, { now, timeZone: 'UTC', chat: [], wordVectors });
      const sightings = await contextOf(scope).read(async (tx) => {
        const found = await findCandidates(tx, query, { budget: 2000, filter: undefined, allows });
        return sight(tx, found, wants, { allows, latest: now });
      });
      for (const { sort, told, features } of sightings) {
        const rows = told.flatMap(({ outline }, at) => {
          const target = belongs(messages[outline.seq - 1] as HistoryMessage);
          return target === undefined ? [] : { features: features[at] ?? {}, target };
        });
        cases.push({ dataset, fold: person % FOLDS, sort, rows, wanted });
      }
    }
  }
  return cases;
}

/** Logistic regression, as a softmax between a message's features and none. */
function fitMembers(cases: readonly Case[]): Weights {
  const names = Object.keys(cases.find(({ rows }) => rows.length > 0)?.rows[0]?.features ?? {});
  const none = new Float64Array(names.length);

  const examples = cases.flatMap(({ dataset, sort, rows }, place) => {
    const { weight = 1, step = 1 } = SAMPLING[dataset] ?? {};
    const mix = [1, ...SORTS.map((each) => (each === sort ? OWN_SHARE : 0))];
    return rows
      .filter((_, at) => (at + place) % step === 0)
      .map(({ features, target }) => ({
        rows: [Float64Array.from(Object.values(features)), none],
        targets: [weight * target, weight * (1 - target)],
        mix,
      }));
  });
  const fitted = fitSoftmax(examples, PENALTY, new Float64Array((1 + SORTS.length) * names.length));
  const rounded = Array.from(fitted, (value, at) => Number((value * (at < names.length ? 1 : OWN_SHARE)).toFixed(2)));
  return Object.fromEntries(names.map((name, i) => [name, rounded.filter((_, at) => at % names.length === i)]));
}

function validate(cases: readonly Case[]): string {
  const byFold = Array.from({ length: FOLDS }, (_, held) => fitMembers(cases.filter(({ fold }) => fold !== held)));
  const rows = [...Map.groupBy(cases, ({ dataset, sort }) => `${dataset}: ${sort}`)].map(([name, own]) => {
    const sum = (measure: (each: Case) => number): number => own.reduce((all, each) => all + measure(each), 0);
    const shown = ({ rows, sort, fold }: Case): Case['rows'] =>
      rows.filter(({ features }) => chanceOfMember(features, sort, byFold[fold]) >= WORTH_SHOWING);
    const right = (rows: Case['rows']): number => rows.filter(({ target }) => target === 1).length;
    const [wanted, found] = [sum((each) => each.wanted), sum((each) => right(shown(each)))];
    const others = sum((each) => shown(each).length) - found;
    return [
      name,
      own.length,
      ...[sum(({ rows }) => right(rows)), found].map((count) => (wanted > 0 ? percent(count / wanted) : '')),
      figure(found / own.length),
      figure(others / own.length),
    ];
  });
  return table(['Held out', 'Turns', 'Sighted, %', 'Shown, %', 'Right a turn', 'Others a turn'], rows.sort());
}

const sets = loadChatSets(flags.data);
const stories = readStories('scattered-development');
const situations = [
  ...fromLives(loadLives(flags.data, 'quarterly')),
  ...fromStories(stories, loadSmallTalk(flags.data, 'quarterly'), readStories('development')),
  ...fromPreferences(peopleWithPreferences(sets, PEOPLE_WITH_PREFERENCES)),
  ...fromStrangers(
    sets.projects,
    stories.flatMap(({ asks }) => asks.map(({ text }) => text)),
  ),
];
const cases: Case[] = [];
for (const situation of situations) cases.push(...(await casesOf(situation)));
await memory.close();
if (flags.write)
  writeWeights('whole/weights', 'members', "import type { Weights } from '../ranking/weights.ts';", 'Weights', {
    MEMBER_WEIGHTS: fitMembers(cases),
  });
else console.log(validate(cases));
