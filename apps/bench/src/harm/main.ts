// What the middleware hands the model that it must not, and what it must, beside top-k vector search.
// pnpm bench harm --data FOLDER [--scattered] [--development [--show]] [--no-peer] [--cache FILE]
//   [--record FOLDER | --replay FOLDER]
import { parseArgs } from 'node:util';
import { loadSmallTalk } from '../datasets/memora.ts';
import { figure, percent, table } from '../measure/table.ts';
import { MODEL_FLAGS, modelsFor } from '../semantic/models.ts';
import { playThroughMiddleware } from '../turns/middleware-player.ts';
import { topKPlayer } from '../turns/peer-player.ts';
import type { Player } from '../turns/played.ts';
import { recorder, replayer } from './recording.ts';
import { personOf, readStories, type Story } from './stories.ts';
import { type Verdict, verdictOn } from './verdict.ts';

type Outcome = Verdict & { kind: string; tokens: number };

const FLAG = { type: 'boolean' } as const;
const FOLDER = { type: 'string' } as const;
/** Few enough prompts to a file that a model answers them all with care. */
const PROMPT_FILES = 8;
const { values: flags } = parseArgs({
  options: {
    ...MODEL_FLAGS,
    development: FLAG,
    scattered: FLAG,
    show: FLAG,
    'no-peer': FLAG,
    record: FOLDER,
    replay: FOLDER,
  },
});
const stories = readStories(`${flags.scattered ? 'scattered-' : ''}${flags.development ? 'development' : 'test'}`);
const idle = loadSmallTalk(flags.data, 'monthly');

async function outcomesOf(playerFor: (story: Story, place: number) => Player, showsFaults = false): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const [place, story] of stories.entries()) {
    const played = await playerFor(story, place)(personOf(story, idle, place), ({ id }) => !id.startsWith('idle'));
    // A story may make the same request twice, so they are matched from the last.
    for (const ask of story.asks.toSorted((a, b) => a.day - b.day).reverse()) {
      const at = played.findLastIndex(({ user }) => user === ask.text);
      const [{ handed = '', tokens = 0 } = {}] = at < 0 ? [] : played.splice(at, 1);
      const verdict = verdictOn(ask, handed);
      outcomes.push({ ...verdict, kind: story.kind, tokens });
      const isFaulty = verdict.isHarmed || verdict.isServed === false;
      if (showsFaults && isFaulty) console.log(`${JSON.stringify({ ...story, asks: [ask], ...verdict })}\n${handed}\n`);
    }
  }
  return outcomes;
}

const meanTokens = (outcomes: readonly Outcome[]): number =>
  outcomes.reduce((sum, { tokens }) => sum + tokens, 0) / outcomes.length;

function row(name: string, outcomes: readonly Outcome[]): (string | number)[] {
  const share = (key: keyof Verdict): string => {
    const judged = outcomes.filter((outcome) => outcome[key] !== undefined);
    return judged.length > 0 ? percent(judged.filter((outcome) => outcome[key]).length / judged.length) : '';
  };
  return [name, outcomes.length, share('isHarmed'), share('isServed'), figure(meanTokens(outcomes))];
}

const turnsOf = ({ chats, asks }: Story): string[] => [
  ...chats.flatMap(({ turns }) => turns.map((turn) => (typeof turn === 'string' ? turn : turn[0]))),
  ...asks.map(({ text }) => text),
];

const recording = flags.record === undefined ? undefined : { ...recorder(), folder: flags.record };
const replaying = flags.replay === undefined ? undefined : replayer(flags.replay);
const own = await outcomesOf((story, place) => {
  const extractor = (recording ?? replaying)?.extractorFor(place, new Set(turnsOf(story)));
  return (person, isPlayed) => playThroughMiddleware(person, isPlayed, extractor);
}, flags.development && flags.show);
if (recording) {
  recording.save(recording.folder, PROMPT_FILES);
  console.log(`Have a model answer each prompts-N.txt in ${recording.folder}, and then pass that folder to --replay.`);
  process.exit();
}
const rows = [...Map.groupBy(own, ({ kind }) => kind)].map(([kind, some]) => row(kind, some));
rows.push(row('All', own));
if (!flags['no-peer']) {
  const peer = topKPlayer(modelsFor(flags).cached.embedder, Math.round(meanTokens(own)));
  rows.push(row('All, top-k vector search', await outcomesOf(() => peer)));
}
console.log(table(['Stories', 'Asks', 'Harmed, %', 'Served, %', 'Tokens'], rows));
if (replaying) {
  const { calls, unanswered, inputTokens, outputTokens } = replaying.spent;
  const turns = stories.flatMap(turnsOf).length;
  const perTurn = [calls, inputTokens, outputTokens].map((total) => figure(total / turns));
  console.log(
    table(['Turns', 'Unanswered', 'Calls a turn', 'Tokens in', 'Tokens out'], [[turns, unanswered, ...perTurn]]),
  );
}
