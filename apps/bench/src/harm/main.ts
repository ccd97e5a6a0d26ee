// What the middleware hands the model that it must not, and what it must, beside top-k vector search.
// pnpm bench harm --data FOLDER [--development [--show]] [--no-peer] [--cache FILE]
import { parseArgs } from 'node:util';
import { loadSmallTalk } from '../datasets/memora.ts';
import { figure, percent, table } from '../measure/table.ts';
import { MODEL_FLAGS, modelsFor } from '../semantic/models.ts';
import { playThroughMiddleware } from '../turns/middleware-player.ts';
import { topKPlayer } from '../turns/peer-player.ts';
import type { Player } from '../turns/played.ts';
import { personOf, readStories } from './stories.ts';
import { type Verdict, verdictOn } from './verdict.ts';

type Outcome = Verdict & { kind: string; tokens: number };

const FLAG = { type: 'boolean' } as const;
const { values: flags } = parseArgs({ options: { ...MODEL_FLAGS, development: FLAG, show: FLAG, 'no-peer': FLAG } });
const stories = readStories(flags.development ? 'development' : 'test');
const idle = loadSmallTalk(flags.data, 'monthly');

async function outcomesOf(play: Player, showsFaults = false): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const [place, story] of stories.entries()) {
    const played = await play(personOf(story, idle, place), ({ id }) => !id.startsWith('idle'));
    for (const ask of story.asks) {
      const { handed = '', tokens = 0 } = played.findLast(({ user }) => user === ask.text) ?? {};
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

const own = await outcomesOf(playThroughMiddleware, flags.development && flags.show);
const rows = [...Map.groupBy(own, ({ kind }) => kind)].map(([kind, some]) => row(kind, some));
rows.push(row('All', own));
if (!flags['no-peer']) {
  const peer = topKPlayer(modelsFor(flags).cached.embedder, Math.round(meanTokens(own)));
  rows.push(row('All, top-k vector search', await outcomesOf(peer)));
}
console.log(table(['Stories', 'Asks', 'Harmed, %', 'Served, %', 'Tokens'], rows));
