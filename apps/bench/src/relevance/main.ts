// Fits whether a message has anything to do with a turn, or is small talk, and cross-validates that by person.
// pnpm bench relevance --data FOLDER [--write] [--cache FILE]
import { parseArgs } from 'node:util';
import { openMemory } from '../../../../packages/core/src/api/memory.ts';
import { rankCandidates } from '../../../../packages/core/src/recall/ranking/rank.ts';
import { LEAST_RELEVANCE } from '../../../../packages/core/src/recall/ranking/relevant.ts';
import { mixOf } from '../../../../packages/core/src/recall/ranking/weights.ts';
import { RELEVANCE_SIGNALS } from '../../../../packages/core/src/recall/signals/relevance.ts';
import { shareOf } from '../classifier/validation.ts';
import { loadDatasets, loadLongMemEval } from '../datasets/load.ts';
import { loadChatSets } from '../datasets/load-chats.ts';
import { loadSmallTalk } from '../datasets/memora.ts';
import { readStories } from '../harm/stories.ts';
import { table } from '../measure/table.ts';
import { collectCases } from '../weights/cases.ts';
import { FOLDS } from '../weights/intent/examples.ts';
import { fromPreferences, fromProjects, fromQuestions } from '../weights/situations.ts';
import { dot, type Example, fitSoftmax, weightsByName } from '../weights/softmax.ts';
import { writeWeights } from '../weights/write.ts';
import { isIdleFor, ofSmallTalk, ofStories } from './situations.ts';

type Judged = Example & { dataset: string; fold: number; mix: number[] };

/** Only what ranks this well could get into a block: of small talk, and of what is needed. */
const BEST = { idle: 12, needed: 60 };
/** A message that is needed counts for this many that are not. */
const NEEDED_WEIGHT = 4;
const PENALTY = 10;
/** All turns, advice and work. Nobody in the small talk has a name, so turns that name a speaker get no weights of their own. */
const KINDS_OF_TURN = 3;

const text = { type: 'string' } as const;
const { values: flags } = parseArgs({ options: { data: text, cache: text, write: { type: 'boolean' } } });
const sets = loadChatSets(flags.data);
const needing = [
  ...[...loadDatasets(flags.data), loadLongMemEval(flags.data)].flatMap(fromQuestions),
  ...fromPreferences(sets),
  ...fromProjects(sets),
].map((situation) => ({ ...situation, asks: situation.asks.filter(({ evidence }) => evidence.length > 0) }));
const questions = needing.flatMap(({ asks }) => asks);
const idle = loadSmallTalk(flags.data, 'quarterly');
const situations = [...needing, ...ofSmallTalk(idle, questions), ...ofStories(readStories('development'), idle)];
const names = Object.keys(RELEVANCE_SIGNALS);

// A cache is only good for the build that made it.
const memory = openMemory({ database: flags.cache ?? ':memory:' });
const [withVectors, withWords] = [await judgedIn(true), await judgedIn(false)];
await memory.close();
console.log(crossValidate('With word vectors', withVectors));
console.log(crossValidate('Without', withWords));
if (flags.write) {
  writeWeights('ranking/relevance-weights', 'relevance', "import type { Weights } from './weights.ts';", 'Weights', {
    RELEVANCE_WEIGHTS: weightsByName(names, fitOn(withVectors)),
    RELEVANCE_WEIGHTS_FOR_WORDS: weightsByName(names, fitOn(withWords)),
  });
}

/** Each is a logistic example, as a softmax between a message's signals and none. */
async function judgedIn(wordVectors: boolean): Promise<Judged[]> {
  const judged: Judged[] = [];
  for (const situation of situations) {
    for (const { ask, fold, ranking } of await collectCases([situation], { memory, wordVectors, ranksAll: true })) {
      if (!ranking) continue;
      const { candidates, comparison, material } = ranking;
      for (const [rank, { candidate }] of rankCandidates(candidates, comparison).slice(0, BEST.needed).entries()) {
        const id = material.messages.get(candidate.outline.seq)?.row.id ?? '';
        const isIdle = isIdleFor(ask, id);
        if (isIdle ? rank >= BEST.idle : !ask.evidence.includes(id)) continue;
        const signals = Float64Array.from(Object.values(RELEVANCE_SIGNALS), (signal) => signal(candidate, comparison));
        judged.push({
          dataset: `${ask.dataset}, ${isIdle ? 'idle' : 'needed'}`,
          fold,
          rows: [signals, new Float64Array(names.length)],
          targets: isIdle ? [0, 1] : [NEEDED_WEIGHT, 0],
          mix: mixOf(comparison).slice(0, KINDS_OF_TURN),
        });
      }
    }
  }
  return judged;
}

function fitOn(judged: readonly Judged[]): Float64Array {
  return fitSoftmax(judged, PENALTY, new Float64Array(KINDS_OF_TURN * names.length));
}

function crossValidate(title: string, judged: readonly Judged[]): string {
  const byFold = Array.from({ length: FOLDS }, (_, held) => fitOn(judged.filter(({ fold }) => fold !== held)));
  const relevanceOf = ({ rows: [signals], mix, fold }: Judged): number =>
    mix.reduce(
      (sum, share, kind) => sum + share * dot(signals ?? [], byFold[fold]?.subarray(kind * names.length) ?? []),
      0,
    );
  const rows = [...Map.groupBy(judged, ({ dataset }) => dataset)].map(([dataset, own]) => [
    dataset,
    own.length,
    shareOf(own.map((each) => relevanceOf(each) >= LEAST_RELEVANCE)),
  ]);
  return table([`${title}, held out`, 'Messages', 'Kept, %'], rows);
}
